import { analyze, autoplay, createNoGuess, Field } from "@digfield/truefalse/solver";
import { forAll, mean, median, table } from "./measure.ts";
import { alternate, comparison, loadPeer } from "./peer.ts";
import { EXPERT, fromSafeCorner, overSeeds, playField } from "./play.ts";

const ROUNDS = 5;
/** Turns of self-play are long, so that each side pays for collecting its own garbage. */
const TURN_GAMES = 50;
const WARM_UP_TURNS = 4;

/** Times `analyze` on every position of classic games that the solver played from a safe corner. */
export async function fieldOdds(): Promise<void> {
  const peer = await loadPeer();

  const rows: string[][] = [];
  for (const board of [{ rows: 10, columns: 10, falseFlags: 20, trueFlags: 0 }, EXPERT]) {
    const views = overSeeds(
      board === EXPERT ? 50 : 250,
      (seed) => playField(fromSafeCorner(board, seed)).views,
    ).flat();
    const times = await alternate(
      [forAll(views, analyze), peer && forAll(views.map(peer.prepare), (call) => call())],
      ROUNDS,
    );
    const [ours, theirs] = times.map((rounds) => median(rounds) / views.length);
    rows.push([
      `${board.rows} by ${board.columns} with ${board.falseFlags}`,
      String(views.length),
      ...comparison(ours, theirs),
    ]);
  }
  table(
    "Classic odds, CPU time of a position",
    ["board", "positions", "analyze", peer?.name ?? "peer", "ratio"],
    rows,
  );
}

/** Times `createNoGuess` with flag counts on the expert board. */
export async function noGuess(boards = 500): Promise<void> {
  const peer = await loadPeer();
  const [ours, theirs] = await alternate(
    [
      (seed) => createNoGuess({ ...EXPERT, seed }),
      peer && (() => peer.noGuess(EXPERT.rows, EXPERT.columns, EXPERT.falseFlags)),
    ],
    boards,
    100,
  );
  table(
    `No-guess boards, mean CPU time of ${boards}`,
    ["board", "createNoGuess", peer?.name ?? "peer", "ratio"],
    [["16 by 30 with 99", ...comparison(mean(ours), mean(theirs))]],
  );
}

/** Times whole expert games from a safe corner, dealing included. */
export async function selfPlay(games = 1000): Promise<void> {
  const peer = await loadPeer();
  const turns = Math.ceil(games / TURN_GAMES);
  const wins = peer ? [0, 0] : [0];
  const turnOf =
    (side: number, play: (seed: number) => boolean | Promise<boolean>) =>
    async (turn: number): Promise<void> => {
      for (let seed = turn * TURN_GAMES; seed < (turn + 1) * TURN_GAMES; seed++) {
        if ((await play(seed)) && seed >= 0) wins[side]++;
      }
    };
  const [ours, theirs] = await alternate(
    [
      turnOf(
        0,
        (seed) => autoplay(Field.create({ level: "expert", firstClick: "safe", seed })).status === "won",
      ),
      peer && turnOf(1, (seed) => peer.selfPlay(EXPERT.rows, EXPERT.columns, EXPERT.falseFlags, seed)),
    ],
    turns,
    WARM_UP_TURNS,
  );
  table(
    `Self-play, CPU time of a game over ${turns * TURN_GAMES}`,
    ["board", "won", "autoplay", peer?.name ?? "peer", "ratio"],
    [
      [
        "16 by 30 with 99",
        wins.join(" and "),
        ...comparison(mean(ours) / TURN_GAMES, mean(theirs) / TURN_GAMES),
      ],
    ],
  );
}

import { analyze, autoplay, createNoGuess, Field, hint } from "@digfield/truefalse/solver";
import { cpuTime, figure, sink, table } from "./measure.ts";
import { loadPeer } from "./peer.ts";
import { fromSafeCorner, overSeeds, playField } from "./play.ts";

export const EXPERT = { rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 };
const ROUNDS = 5;
const TURN_GAMES = 50;
const WARM_UP_GAMES = 4 * TURN_GAMES;

/** `analyze` on every position of classic games that the solver played from a safe corner. */
export async function fieldOdds(): Promise<void> {
  const peer = await loadPeer();
  const rows: string[][] = [];
  for (const board of [{ rows: 10, columns: 10, falseFlags: 20, trueFlags: 0 }, EXPERT]) {
    const views = overSeeds(board === EXPERT ? 50 : 250, (seed) => {
      const field = fromSafeCorner(board, seed);
      return playField(field, (view) => hint(view)?.position).views;
    }).flat();
    const sides = [views.map((view) => () => analyze(view)), ...(peer ? [views.map(peer.prepare)] : [])];
    const rounds = sides.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, calls] of sides.entries()) {
        rounds[side].push(
          await cpuTime(() => {
            for (const call of calls) sink.last = call();
          }),
        );
      }
    }
    const [ours, theirs] = rounds.map((times) => times.toSorted((a, b) => a - b)[ROUNDS >> 1]);
    rows.push([
      `${board.rows} by ${board.columns} with ${board.falseFlags}`,
      String(views.length),
      ...beside(ours / views.length, theirs / views.length),
    ]);
  }
  table(
    "Classic odds, CPU time of a position",
    ["board", "positions", "analyze", peer?.name ?? "peer", "ratio"],
    rows,
  );
}

/** `createNoGuess` on the classic expert board. */
export async function noGuess(): Promise<void> {
  const peer = await loadPeer();
  const boards = 500;
  let [ours, theirs] = [0, peer ? 0 : Number.NaN];
  // The two take turns, and the first hundred turns only warm them up.
  for (let seed = -100; seed < boards; seed++) {
    const start = performance.now();
    sink.last = createNoGuess({ ...EXPERT, seed });
    const middle = performance.now();
    sink.last = await peer?.noGuess(EXPERT.rows, EXPERT.columns, EXPERT.falseFlags);
    if (seed < 0) continue;
    ours += middle - start;
    theirs += performance.now() - middle;
  }
  table(
    `No-guess boards, mean of ${boards}`,
    ["board", "createNoGuess", peer?.name ?? "peer", "ratio"],
    [["16 by 30 with 99", ...beside(ours / boards, theirs / boards)]],
  );
}

/** Whole expert games from a safe corner, dealing included, in CPU time. */
export async function selfPlay(games = 1000): Promise<void> {
  const peer = await loadPeer();
  const players = [
    (seed: number): boolean =>
      autoplay(Field.create({ level: "expert", firstClick: "safe", seed })).status === "won",
    ...(peer ? [(seed: number) => peer.selfPlay(EXPERT.rows, EXPERT.columns, EXPERT.falseFlags, seed)] : []),
  ];
  const times = players.map(() => 0);
  const wins = players.map(() => 0);
  // Turns are long, so that each side pays for its own garbage.
  for (let first = -WARM_UP_GAMES; first < games; first += TURN_GAMES) {
    for (const [side, play] of players.entries()) {
      const time = await cpuTime(async () => {
        for (let seed = first; seed < Math.min(first + TURN_GAMES, games); seed++) {
          if ((await play(seed)) && seed >= 0) wins[side]++;
        }
      });
      if (first >= 0) times[side] += time;
    }
  }
  table(
    `Self-play, CPU time of a game over ${games}`,
    ["board", "won", "autoplay", peer?.name ?? "peer", "ratio"],
    [["16 by 30 with 99", wins.join(" and "), ...beside(times[0] / games, times[1] / games)]],
  );
}

function beside(ours: number, theirs: number): string[] {
  const peer = Number.isNaN(theirs)
    ? ["BENCH_PEER is not set", ""]
    : [`${figure(theirs)} ms`, figure(theirs / ours)];
  return [`${figure(ours)} ms`, ...peer];
}

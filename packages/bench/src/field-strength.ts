// How often the solver wins, and how much a change in its guessing gains. No seed here was used to tune it.
import type { Position } from "@digfield/grid";
import { Field, type FieldView, tally } from "@digfield/truefalse";
import { analyze, autoplay, hint } from "@digfield/truefalse/solver";
import { EXPERT } from "./field-odds.ts";
import { chosen, cpuTime, differences, figure, meanWithInterval, table } from "./measure.ts";
import { loadBaseline } from "./peer.ts";
import { bestCell, fromSafeCorner, overSeeds, type Strategy } from "./play.ts";

type Guesser = Strategy<FieldView>;

const EFFORT = 10;
/** About how often a game is won after surviving a guess, in percent: on a bare board, and on one with nothing hidden. */
const FIRST_STAKE = 35;
const LAST_STAKE = 95;

/** Each board, after its first move. */
const BOARDS: Record<string, (seed: number) => Field> = {
  corner: (seed) => fromSafeCorner(EXPERT, seed),
  opening: (seed) => Field.create({ ...EXPERT, seed, opening: { row: 3, column: 3 } }),
  hard: (seed) => fromSafeCorner({ difficulty: "hard" }, seed),
};

/** The games that `autoplay` wins. */
export async function wins(games = 100_000): Promise<void> {
  const rows: string[][] = [];
  for (const [name, deal] of chosen(BOARDS)) {
    let won: number[] = [];
    const ms = await cpuTime(() => {
      won = overSeeds(games, (seed) => percent(autoplay(deal(seed))));
    });
    rows.push([name, meanWithInterval(won), `${figure(ms / games)} ms`]);
  }
  table(`Percent won by autoplay, of ${games} games, with 95% intervals`, ["board", "won", "a game"], rows);
}

/** Hints at two efforts on the same boards, beside those of `BENCH_BASELINE`, or else beside the lowest risk. */
export async function guesses(games = 100_000): Promise<void> {
  const baseline = await loadBaseline<{ hint: typeof hint }>("truefalse/dist/solver.js");
  const guessers: Guesser[] = [
    (view) => (baseline ? baseline.hint(view)?.position : bestCell(analyze(view).falseFlag, (risk) => -risk)),
    (view) => hint(view)?.position,
    (view) => hint(view, { effort: EFFORT })?.position,
  ];
  const rows = chosen(BOARDS).map(([name, deal]) => {
    const results = overSeeds(games, (seed) => new Map(playTogether(deal(seed), guessers)));
    const [before, usual, harder] = guessers.map((guesser) =>
      results.map((result) => result.get(guesser) ?? 0),
    );
    return [
      name,
      ...[before, differences(usual, before), differences(harder, usual)].map((scores) =>
        meanWithInterval(scores),
      ),
    ];
  });
  table(
    `Percent won of ${games} games, with 95% intervals`,
    ["board", baseline ? "the baseline" : "lowest risk", "gain by hint", `further gain at effort ${EFFORT}`],
    rows,
  );
}

/**
 * Plays one board for some guessers, who share the game for as long as they choose the same cells. Each gets 100 for a
 * win, less its luck. Luck has a mean of 0 whatever the stakes are taken to be, so this only narrows the intervals.
 */
function playTogether(start: Field, guessers: Guesser[]): [Guesser, number][] {
  const field = revealProven(start);
  if (field.status !== "playing") return guessers.map((guesser) => [guesser, percent(field)]);
  const view = field.view();
  const { falseFlag } = analyze(view);
  const stake = LAST_STAKE - ((LAST_STAKE - FIRST_STAKE) * tally(view).hidden) / (view.rows * view.columns);
  const parties = new Map<string, { position: Position; members: Guesser[] }>();
  for (const guesser of guessers) {
    const position = guesser(view);
    if (!position) throw new Error("A guesser chose no cell.");
    const key = `${position.row},${position.column}`;
    parties.set(key, { position, members: [...(parties.get(key)?.members ?? []), guesser] });
  }
  return [...parties.values()].flatMap(({ position, members }) => {
    const { game } = field.reveal(position);
    const luck = stake * ((falseFlag[position.row][position.column] ?? 0) - Number(game.status === "lost"));
    return playTogether(game, members).map(([guesser, score]): [Guesser, number] => [guesser, score - luck]);
  });
}

/** The game once it is over or needs a guess. */
function revealProven(start: Field): Field {
  let field = start;
  for (let before: Field | undefined; field !== before && field.status === "playing"; ) {
    before = field;
    for (const [row, risks] of analyze(field.view()).falseFlag.entries()) {
      for (let column = risks.indexOf(0); column >= 0; column = risks.indexOf(0, column + 1))
        field = field.reveal({ row, column }).game;
    }
  }
  return field;
}

function percent({ status }: Field): number {
  return status === "won" ? 100 : 0;
}

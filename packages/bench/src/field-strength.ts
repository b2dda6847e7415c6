// How often the solver wins, and how much a change in its guessing gains. No seed here was used to tune it.
import type { Position } from "@digfield/grid";
import { Field, type FieldView, tally } from "@digfield/truefalse";
import { analyze, autoplay, hint } from "@digfield/truefalse/solver";
import { chosen, cpuNow, differences, formatMs, meanWithInterval, table } from "./measure.ts";
import { bestCell, EXPERT, fromSafeCorner, overSeeds, type Strategy } from "./play.ts";

type Guesser = Strategy<FieldView>;

const EFFORT = 10;
/** About how often a game is won after surviving a guess, in percent: on a bare board, and on one with nothing hidden. */
const FIRST_STAKE = 35;
const LAST_STAKE = 95;

const BEGINNER = { rows: 9, columns: 9, falseFlags: 10, trueFlags: 0 };
const INTERMEDIATE = { rows: 16, columns: 16, falseFlags: 40, trueFlags: 0 };

/** Each board, after its first move. That is the cell that the board's published record starts from. */
const BOARDS: Record<string, (seed: number) => Field> = {
  "beginner, corner": (seed) => fromSafeCorner(BEGINNER, seed),
  "beginner, opening": (seed) => Field.create({ ...BEGINNER, seed, opening: { row: 2, column: 2 } }),
  "intermediate, corner": (seed) => fromSafeCorner(INTERMEDIATE, seed),
  "intermediate, opening": (seed) => Field.create({ ...INTERMEDIATE, seed, opening: { row: 2, column: 2 } }),
  "expert, corner": (seed) => fromSafeCorner(EXPERT, seed),
  "expert, opening": (seed) => Field.create({ ...EXPERT, seed, opening: { row: 3, column: 3 } }),
  "hard, corner": (seed) => fromSafeCorner({ difficulty: "hard" }, seed),
};

/** Counts the games that `autoplay` wins. */
export function wins(games = 100_000): void {
  const rows = chosen(BOARDS).map(([name, deal]) => {
    const start = cpuNow();
    const won = overSeeds(games, (seed) => percent(autoplay(deal(seed))));
    return [name, meanWithInterval(won), formatMs((cpuNow() - start) / games)];
  });
  table(`Percent won by autoplay, of ${games} games, with 95% intervals`, ["board", "won", "a game"], rows);
}

/** Plays the same boards by the lowest risk, and by hints at two efforts. */
export function guesses(games = 100_000): void {
  const guessers: Guesser[] = [
    (view) => bestCell(analyze(view).falseFlag, (risk) => -risk),
    (view) => hint(view)?.position,
    (view) => hint(view, { effort: EFFORT })?.position,
  ];
  const rows = chosen(BOARDS).map(([name, deal]) => {
    const results = overSeeds(games, (seed) => new Map(playTogether(deal(seed), guessers)));
    const [lowestRisk, usual, harder] = guessers.map((guesser) =>
      results.map((result) => result.get(guesser) ?? 0),
    );
    return [
      name,
      ...[lowestRisk, differences(usual, lowestRisk), differences(harder, usual)].map((scores) =>
        meanWithInterval(scores),
      ),
    ];
  });
  table(
    `Percent won of ${games} games, with 95% intervals`,
    ["board", "lowest risk", "gain by hint", `further gain at effort ${EFFORT}`],
    rows,
  );
}

/**
 * Plays one board for some guessers, who share the game for as long as they choose the same cells. Each gets 100 for a
 * win, minus its luck. Luck is a control variate: its mean is 0 whatever the stakes, so it only narrows the intervals.
 */
function playTogether(start: Field, guessers: Guesser[]): [Guesser, number][] {
  const field = revealProven(start);
  if (field.status !== "playing") return guessers.map((guesser) => [guesser, percent(field)]);
  const view = field.view();
  const { falseFlag } = analyze(view);
  const stake = LAST_STAKE - ((LAST_STAKE - FIRST_STAKE) * tally(view).hidden) / (view.rows * view.columns);
  const groups = new Map<string, { position: Position; members: Guesser[] }>();
  for (const guesser of guessers) {
    const position = guesser(view);
    if (!position) throw new Error("A guesser chose no cell.");
    const key = `${position.row},${position.column}`;
    groups.set(key, { position, members: [...(groups.get(key)?.members ?? []), guesser] });
  }
  return [...groups.values()].flatMap(({ position, members }) => {
    const { game } = field.reveal(position);
    const luck = stake * ((falseFlag[position.row][position.column] ?? 0) - Number(game.status === "lost"));
    return playTogether(game, members).map(([guesser, score]): [Guesser, number] => [guesser, score - luck]);
  });
}

/** Reveals proven cells until the game is over or needs a guess. */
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

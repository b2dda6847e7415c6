// The solver and the no-guess dealer on each shape, beside the square board, at expert's size and with its mines.
import type { Shape } from "@digfield/grid";
import { Field, type FieldView } from "@digfield/truefalse";
import { analyze, autoplay, hint } from "@digfield/truefalse/solver";
import {
  chosen,
  cpuNow,
  cpuTime,
  figure,
  forAll,
  formatMs,
  meanWithInterval,
  median,
  outcomeOf,
  slowest,
  table,
} from "./measure.ts";
import { overSeeds, playField } from "./play.ts";

const SHAPES: Record<string, Shape> = {
  hex: { neighbours: "hex" },
  wrapped: { wrap: true },
  "wrapped hex": { neighbours: "hex", wrap: true },
  orthogonal: { neighbours: "orthogonal" },
  knight: { neighbours: "knight" },
};

const ROUNDS = 5;
const DEALS = 40;
const OPENING = { row: 8, column: 15 };
/** The most positions of a shape on which `analyze` is timed. They are spread evenly over its games. */
const TIMED_POSITIONS = 500;

const withSquare = (): [string, Shape][] => [["square", {}], ...chosen(SHAPES)];
const dealt = (shape: Shape, seed: number): Field =>
  Field.create({ level: "expert", firstClick: "opening", shape, seed });

/** Times `analyze` and `hint` on the positions of games that hints played, and times no-guess deals. */
export function shapes(games = 100): void {
  const boards = withSquare().map(([name, shape]) => ({ name, shape, ...playByHints(shape, games) }));
  const samples = boards.map(({ views }) =>
    views.filter((_, index) => index % Math.ceil(views.length / TIMED_POSITIONS) === 0),
  );
  const analyses = inTurns(samples.map((views) => forAll(views, analyze))).map(
    (ms, index) => ms / samples[index].length,
  );
  const refused = boards.map(() => new Set<number>());
  const deals = inTurns(
    boards.map(({ shape }, index) => () => {
      for (let seed = 0; seed < DEALS; seed++) {
        const options = { level: "expert", firstClick: "no-guess", opening: OPENING, shape, seed } as const;
        if (outcomeOf(() => Field.create(options)) !== "done") refused[index].add(seed);
      }
    }),
  ).map((ms) => ms / DEALS);
  const compared = (times: number[], index: number): string[] => [
    formatMs(times[index]),
    figure(times[index] / times[0]),
  ];
  table(
    `Shapes at 16 by 30 with 99 mines, in CPU time, over ${games} games and ${DEALS} deals`,
    ["shape", "positions", "exact", "analyze", "ratio", "slowest hint", "no-guess deal", "ratio", "refused"],
    boards.map(({ name, views, exact, slowestHint }, index) => [
      name,
      String(views.length),
      `${((100 * exact) / views.length).toFixed(2)}%`,
      ...compared(analyses, index),
      formatMs(slowestHint),
      ...compared(deals, index),
      String(refused[index].size),
    ]),
  );
}

/** Counts the games that `autoplay` wins on each shape, from a first click that opens an area. */
export function shapeWins(games = 6000): void {
  const rows = withSquare().map(([name, shape]) => {
    const start = cpuNow();
    const won = overSeeds(games, (seed) => (autoplay(dealt(shape, seed)).status === "won" ? 100 : 0));
    return [name, meanWithInterval(won, 1), formatMs((cpuNow() - start) / games)];
  });
  table(`Percent won by autoplay, of ${games} games, with 95% intervals`, ["shape", "won", "a game"], rows);
}

function playByHints(
  shape: Shape,
  games: number,
): { views: FieldView[]; exact: number; slowestHint: number } {
  const times: { input: FieldView; ms: number }[] = [];
  const timedHint = (view: FieldView) => {
    const start = cpuNow();
    const position = hint(view)?.position;
    times.push({ input: view, ms: cpuNow() - start });
    return position;
  };
  // The view before the first click needs no count, so it is left out.
  const views = overSeeds(games, (seed) => playField(dealt(shape, seed), timedHint).views.slice(1)).flat();
  const exact = views.filter((view) => analyze(view).exact).length;
  return { views, exact, slowestHint: slowest(times, (view) => cpuTime(() => hint(view))) };
}

/** Returns the median CPU milliseconds of each piece of work. The pieces alternate, so a busy moment slows them alike. */
function inTurns(work: (() => unknown)[]): number[] {
  const rounds = overSeeds(ROUNDS, () => work.map(cpuTime));
  return work.map((_, index) => median(rounds.map((times) => times[index])));
}

import { readFileSync } from "node:fs";
import type { Position } from "@digfield/grid";
import {
  type CellView,
  centre,
  Field,
  type FieldOptions,
  type FieldView,
  measure,
  parseView,
} from "@digfield/truefalse";
import { analyze, autoplay, createNoGuess, hint, review, sample, solve } from "@digfield/truefalse/solver";
import { chosen, figure, formatMs, outcomeOf, runIsolated, slowest, table, timed } from "./measure.ts";
import { overSeeds, revealSafeCells } from "./play.ts";
import { HEAVY_YARDS } from "./worst-yards.ts";

type CluePattern = (at: Position) => boolean;

const lattice: CluePattern = ({ row, column }) => row % 2 === 1 && column % 2 === 1;
const SHAPES: Record<string, CluePattern> = {
  "every second row and column": lattice,
  "the same, from the corner": ({ row, column }) => row % 2 === 0 && column % 2 === 0,
  "staggered rows": ({ row, column }) => row % 2 === 1 && (column + (row >> 1)) % 2 === 1,
  "a knight's move apart": ({ row, column }) => (column + 2 * row) % 5 === 0,
  "every third diagonal": ({ row, column }) => (row + column) % 3 === 0,
  "a chessboard": ({ row, column }) => (row + column) % 2 === 0,
};

/** The view of a dealt field that shows the clues of a shape, as if none spread. */
function shaped(options: FieldOptions, shape: CluePattern): FieldView {
  const field = Field.create(options);
  const cells = field
    .solution()
    .map(
      ({ content, falseNearby, trueNearby }, at): CellView =>
        content === "empty" && shape(at)
          ? { kind: content, falseNearby, trueNearby }
          : { kind: "hidden", marked: false },
    );
  return { ...field.view(), cells: cells.toArray() };
}

/** The costliest hard position that a search found, by moving flags and clues for as long as the steps went up. */
const COSTLIEST = new URL("../../truefalse/test/fixtures/costliest.txt", import.meta.url);

/** The slowest of many hard boards with their clues in regular shapes, which are the hardest to count. */
export function presets(boards = 2000): void {
  const sets = Object.entries(SHAPES).map(([name, shape]) => ({
    name,
    views: overSeeds(boards, (seed) => shaped({ difficulty: "hard", seed }, shape)),
  }));
  sets.push({ name: "one position, searched for", views: [parseView(readFileSync(COSTLIEST, "utf8"))] });
  const rows = sets.map(({ name, views }) => {
    const times = [analyze, hint].map((solver) => {
      const time = (view: FieldView): number => timed(() => solver(view));
      return slowest(
        views.map((input) => ({ input, ms: time(input) })),
        time,
      );
    });
    return [name, String(views.filter((view) => analyze(view).exact).length), ...times.map(formatMs)];
  });
  table(`The slowest of ${boards} hard boards`, ["clues on", "exact", "analyze", "hint"], rows);
}

const field = (side: number, falses: number, trues: number): FieldOptions => ({
  rows: side,
  columns: side,
  falseFlags: Math.round(falses * side * side),
  trueFlags: Math.round(trues * side * side),
  seed: 1,
});

/** A field on which each safe cell of a shape has been revealed. */
function played(options: FieldOptions, shape: CluePattern): Field {
  return revealSafeCells(Field.create(options), shape);
}

function casesBoard(rows: number, columns: number, mines: number): string {
  const options = { rows, columns, mines, grade: "cases", seed: 1 } as const;
  return outcomeOf(() => createNoGuess(options).reveal(centre(options)));
}

/** The heaviest calls within the limits. Each returns whether its answer was exact, or else how it ended. */
export const HEAVY: Record<string, () => boolean | string | undefined> = {
  "True/False odds, lattice on 20 by 20": () => analyze(shaped(field(20, 0.2, 0.1), lattice)).exact,
  "True/False odds, lattice on 100 by 100": () => analyze(shaped(field(100, 0.2, 0.1), lattice)).exact,
  "True/False hint, lattice on 100 by 100": () => hint(shaped(field(100, 0.35, 0.3), lattice))?.exact,
  "classic odds, lone clues on 100 by 100": () =>
    analyze(shaped(field(100, 0.2, 0), ({ row, column }) => row % 3 === 1 && column % 2 === 1)).exact,
  "a no-guess board that cannot be had": () => outcomeOf(() => createNoGuess(field(100, 0.35, 0))),
  "a cases board, 7 by 100 with 200 mines": () => casesBoard(7, 100, 200),
  "a cases board, 16 by 30 with 150 mines": () => casesBoard(16, 30, 150),
  "a cases board, 100 by 100 with 2,500 mines": () => casesBoard(100, 100, 2500),
  "True/False review, every second row of 100 by 100": () =>
    review(played(field(100, 0.2, 0.1), ({ row }) => row % 2 === 1)).moves.every(({ exact }) => exact),
  "solve, a no-guess 100 by 100 with 2,500 mines": () =>
    outcomeOf(() => solve(createNoGuess({ rows: 100, columns: 100, mines: 2500, seed: 1 }))),
  "solve, lattice on 100 by 100": () => outcomeOf(() => solve(played(field(100, 0.35, 0.2), lattice))),
  "autoplay, lattice on 100 by 100": () => autoplay(played(field(100, 0.35, 0.2), lattice)).status,
  "1,000 samples of 100 by 100": () =>
    outcomeOf(() => sample(played(field(100, 0.2, 0.1), ({ row }) => row % 2 === 1).view(), { count: 1000 })),
  "100,000 samples of 10 by 10": () =>
    outcomeOf(() => sample(Field.create(field(10, 0.2, 0.1)).view(), { count: 100_000 })),
  "the measures of 1,000 by 1,000": () => outcomeOf(() => measure(Field.create(field(1000, 0.2, 0)))),
  ...HEAVY_YARDS,
};

/** The CPU time and memory of the heaviest calls, each in a process of its own with a heap of 256 MB. */
export function heavy(): void {
  const rows = chosen(HEAVY).map(([name]) => {
    const { result, cpuMs, megabytes } = runIsolated(name, ["--max-old-space-size=256"]);
    return [
      name,
      typeof result === "string" ? result : result ? "exact" : "an estimate",
      `${figure(cpuMs / 1000)} s`,
      `${figure(megabytes)} MB`,
    ];
  });
  table(
    "The heaviest work within the limits",
    ["work", "answer", "CPU time", "peak memory of the process"],
    rows,
  );
}

import { readFileSync } from "node:fs";
import { Yard } from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import { DigfieldError, type Position } from "@digfield/grid";
import { type CellView, Field, type FieldOptions, type FieldView, parseView } from "@digfield/truefalse";
import { analyze, createNoGuess, hint, review } from "@digfield/truefalse/solver";
import { apart, figure, table, timed } from "./measure.ts";
import { overSeeds } from "./play.ts";

type Shape = (at: Position) => boolean;

const lattice: Shape = ({ row, column }) => row % 2 === 1 && column % 2 === 1;
const SHAPES: Record<string, Shape> = {
  "every second row and column": lattice,
  "the same, from the corner": ({ row, column }) => row % 2 === 0 && column % 2 === 0,
  "staggered rows": ({ row, column }) => row % 2 === 1 && (column + (row >> 1)) % 2 === 1,
  "a knight's move apart": ({ row, column }) => (column + 2 * row) % 5 === 0,
  "every third diagonal": ({ row, column }) => (row + column) % 3 === 0,
  "a chessboard": ({ row, column }) => (row + column) % 2 === 0,
};

/** The view of a dealt field that shows the clues of a shape, as if none spread. */
function shaped(options: FieldOptions, shape: Shape): FieldView {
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
    const slowest = (solve: (view: FieldView) => unknown): string => {
      const time = (view: FieldView): number => timed(() => solve(view));
      const suspects = views
        .map((view) => ({ view, ms: time(view) }))
        .sort((a, b) => b.ms - a.ms)
        .slice(0, 5);
      // Timing them again tells a slow position from a pause of the machine.
      return `${figure(Math.max(...suspects.map(({ view, ms }) => Math.min(ms, time(view), time(view)))))} ms`;
    };
    return [
      name,
      String(views.filter((view) => analyze(view).exact).length),
      slowest(analyze),
      slowest(hint),
    ];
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

function dugYard(size: number, lines: number[], shape: Shape): Yard {
  const yard = Yard.create({ size, lines, seed: 1 });
  return yard
    .solution()
    .positions()
    .filter(shape)
    .reduce((game, at) => game.dig(at).game, yard);
}

const MIXED = overSeeds(100, (index) => 2 + (index % 30));

/** The heaviest calls within the limits. Each says whether its answer was exact. */
export const HEAVY: Record<string, () => boolean | undefined> = {
  "True/False odds, lattice on 20 by 20": () => analyze(shaped(field(20, 0.2, 0.1), lattice)).exact,
  "True/False odds, lattice on 100 by 100": () => analyze(shaped(field(100, 0.2, 0.1), lattice)).exact,
  "True/False hint, lattice on 100 by 100": () => hint(shaped(field(100, 0.35, 0.3), lattice))?.exact,
  "classic odds, lone clues on 100 by 100": () =>
    analyze(shaped(field(100, 0.2, 0), ({ row, column }) => row % 3 === 1 && column % 2 === 1)).exact,
  "a no-guess board that cannot be had": () => {
    try {
      return createNoGuess(field(100, 0.35, 0)) && true;
    } catch (error) {
      if (error instanceof DigfieldError && error.code === "too-crowded") return undefined;
      throw error;
    }
  },
  "True/False review, every second row of 100 by 100": () => {
    let game = Field.create(field(100, 0.2, 0.1));
    const cells = game.solution();
    for (const at of cells.positions()) {
      if (at.row % 2 === 1 && cells.get(at).content !== "false-flag") game = game.reveal(at).game;
    }
    return review(game).moves.every(({ exact }) => exact);
  },
  "BoneDig odds, 100 lines on 100 by 100": () =>
    yardSolver.analyze(dugYard(100, MIXED, lattice).view()).exact,
  "BoneDig odds, 12 lines on 10 by 10": () =>
    yardSolver.analyze(
      dugYard(
        10,
        overSeeds(12, (index) => 2 + (index % 3)),
        lattice,
      ).view(),
    ).exact,
  "BoneDig review, 2,500 digs on 100 by 100": () =>
    yardSolver.review(dugYard(100, MIXED, lattice)).moves.every(({ exact }) => exact),
};

/** The time and memory of the heaviest calls, each in a process of its own. */
export function heavy(): void {
  const rows = Object.keys(HEAVY).map((name) => {
    const { result, ms, megabytes } = apart(name);
    return [
      name,
      result === undefined ? "an error" : result ? "exact" : "an estimate",
      `${figure(ms / 1000)} s`,
      `${figure(megabytes)} MB`,
    ];
  });
  table(
    "The heaviest work within the limits",
    ["work", "answer", "time", "peak memory of the process"],
    rows,
  );
}

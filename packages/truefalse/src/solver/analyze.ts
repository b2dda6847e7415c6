import { indexIn } from "../layout.ts";
import type { FieldView } from "../view.ts";
import { count, release } from "./count.ts";
import { estimate } from "./estimate.ts";
import { fork, impossible, newOdds, type Odds, type Puzzle, puzzleOf } from "./puzzle.ts";

/**
 * The odds of a position, as plain JSON. Each grid holds `null` where a cell is already revealed.
 * @category Solver
 */
export interface FieldAnalysis {
  /** Whether the odds are right to 1e-9, rather than an estimate. Either way, a 0 or a 1 is a proof. */
  exact: boolean;
  /** The chance of a false-flag in each cell, as `falseFlag[row][column]`. */
  falseFlag: (number | null)[][];
  /** The chance of a true-flag in each cell. */
  trueFlag: (number | null)[][];
}

/** The steps that one exact count may take. */
export const COUNT_STEPS = 400_000_000;

/** A puzzle with its odds. */
export interface Solved {
  /** The puzzle, after all that single clues force. */
  settled: Puzzle;
  odds: Odds;
  /** The natural logarithm of the number of layouts, unless the odds are an estimate. */
  logLayouts: number | undefined;
  /** The steps that it took. */
  cost: number;
}

/** Counts a puzzle, or estimates it if that takes more than so many steps. */
export function solve(puzzle: Puzzle, steps: number = COUNT_STEPS): Solved {
  const settled = fork(puzzle);
  const odds = newOdds(puzzle);
  const budget = { steps };
  const logLayouts = count(settled, budget, odds);
  if (logLayouts === "impossible") throw impossible();
  if (logLayouts !== "too-big") return { settled, odds, logLayouts, cost: steps - budget.steps };
  return { settled, odds: estimate(settled, { steps: steps / 4 }), logLayouts: undefined, cost: steps };
}

/**
 * The chance of each kind of flag in each hidden cell: the share of all layouts that fit the view. Marks
 * count for nothing. It is exact on every board of the game proper. A view that no layout fits throws
 * `impossible-board`.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/truefalse";
 * import { analyze } from "@digfield/truefalse/solver";
 *
 * const { falseFlag } = analyze(parseView("false-flags: 1\ntrue-flags: 0\n. 1 . ."));
 * console.log(falseFlag); // [[0.5, null, 0.5, 0]]
 * ```
 * @category Solver
 */
export function analyze(view: FieldView): FieldAnalysis {
  const { odds, logLayouts } = solve(puzzleOf(view));
  release();
  const falseFlag: FieldAnalysis["falseFlag"] = [];
  const trueFlag: FieldAnalysis["trueFlag"] = [];
  const blank = new Array<number | null>(view.columns).fill(null);
  for (const [row, cells] of view.cells.entries()) {
    const falses = blank.slice();
    const trues = blank.slice();
    for (let column = 0, cell = indexIn(view.columns, row, 0); column < cells.length; column++, cell++) {
      if (cells[column].kind !== "hidden") continue;
      falses[column] = odds.falseFlag[cell];
      trues[column] = odds.trueFlag[cell];
    }
    falseFlag.push(falses);
    trueFlag.push(trues);
  }
  return { exact: logLayouts !== undefined, falseFlag, trueFlag };
}

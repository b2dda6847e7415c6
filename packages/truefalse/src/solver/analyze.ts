import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { FieldView } from "../view.ts";
import { assess } from "./estimate/assess.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { isProtected } from "./first-click.ts";
import type { FlagOdds } from "./model/odds.ts";
import { cellAt } from "./model/packing.ts";
import { type Puzzle, puzzleOf } from "./model/puzzle.ts";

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

/**
 * The chance of each kind of flag in each hidden cell: the share of all layouts that fit the view. Marks
 * count for nothing. It is exact on every board of the game proper. Before a protected first click, every chance
 * is 0. A view that no layout fits throws `impossible-board`.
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
  return analyzeWithin(view, { steps: POSITION_STEPS });
}

/** The same as {@link analyze}, but the count takes no more steps than a budget has, and is charged to it. */
export function analyzeWithin(view: FieldView, budget: Budget): FieldAnalysis {
  const puzzle = puzzleOf(view);
  if (isProtected(view, puzzle)) return withoutRisk(view);
  return withWorkspace(puzzle.numbering, (workspace) => {
    const steps = Math.min(budget.steps, POSITION_STEPS);
    const { odds, logLayouts, cost } = assess(workspace, puzzle, steps, workspace.odds);
    budget.steps -= cost;
    const { falseFlag, trueFlag } = gridsOf(puzzle, odds);
    return { exact: logLayouts !== undefined, falseFlag, trueFlag };
  });
}

function withoutRisk({ cells }: FieldView): FieldAnalysis {
  const zeros = (): number[][] => cells.map((row) => row.map(() => 0));
  return { exact: true, falseFlag: zeros(), trueFlag: zeros() };
}

/** Lays out the odds of the hidden cells in rows. */
function gridsOf({ numbering, hidden }: Puzzle, odds: FlagOdds): Omit<FieldAnalysis, "exact"> {
  const { rows, columns } = numbering;
  const falseFlag = new Array<(number | null)[]>(rows);
  const trueFlag = new Array<(number | null)[]>(rows);
  const blank: (number | null)[] = [];
  for (let column = 0; column < columns; column++) blank.push(null);
  for (let row = 0, next = 0; row < rows; row++) {
    const falses = blank.slice();
    const trues = blank.slice();
    const first = cellAt(numbering, row, 0);
    for (; next < hidden.length && hidden[next] < first + columns; next++) {
      const cell = hidden[next];
      falses[cell - first] = odds.falseFlag[cell];
      trues[cell - first] = odds.trueFlag[cell];
    }
    falseFlag[row] = falses;
    trueFlag[row] = trues;
  }
  return { falseFlag, trueFlag };
}

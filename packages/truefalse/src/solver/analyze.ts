import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { FieldView } from "../view.ts";
import { assess } from "./estimate/assess.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { isProtected } from "./first-click.ts";
import type { FlagOdds } from "./model/odds.ts";
import { cellAt } from "./model/packing.ts";
import { type Puzzle, withPuzzleOf } from "./model/puzzle.ts";

/**
 * The probability of each kind of flag in each cell, as plain JSON. Both grids have `null` for a revealed cell
 * and for a hole.
 * @category Solver
 */
export interface FieldAnalysis {
  /** Whether the probabilities are exact (to within 1e-9) or estimated. In both cases, 0 and 1 mean certainty. */
  exact: boolean;
  /** The probability of a false-flag (a mine) in each cell, as `falseFlag[row][column]`. */
  falseFlag: (number | null)[][];
  /** The probability of a true-flag in each cell, as `trueFlag[row][column]`. */
  trueFlag: (number | null)[][];
}

/**
 * Returns the probability of each kind of flag in each hidden cell. A probability is the fraction of the layouts that
 * fit the view and have the flag there. The player's marks are ignored. The result is always exact on a True/False
 * preset with no shape. Before a protected first click, every probability is 0.
 *
 * Throws `impossible-board` if no layout fits the view.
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

/** Like {@link analyze}, but the count is limited by `budget` and charged to it. */
export function analyzeWithin(view: FieldView, budget: Budget): FieldAnalysis {
  return withPuzzleOf(view, (puzzle) =>
    isProtected(view, puzzle) ? withoutRisk(view) : analysisOf(puzzle, budget),
  );
}

function analysisOf(puzzle: Puzzle, budget: Budget): FieldAnalysis {
  return withWorkspace(puzzle.table, (workspace) => {
    const steps = Math.min(budget.steps, POSITION_STEPS);
    const { odds, logLayouts, cost } = assess(workspace, puzzle, steps, workspace.odds);
    budget.steps -= cost;
    const { falseFlag, trueFlag } = gridsOf(puzzle, odds);
    return { exact: logLayouts !== undefined, falseFlag, trueFlag };
  });
}

function withoutRisk({ cells }: FieldView): FieldAnalysis {
  const zeros = (): (number | null)[][] =>
    cells.map((row) => row.map(({ kind }) => (kind === "hole" ? null : 0)));
  return { exact: true, falseFlag: zeros(), trueFlag: zeros() };
}

/** Converts odds by cell index to rows, with `null` for each revealed cell and hole. */
function gridsOf({ table, hidden, trueFlags }: Puzzle, odds: FlagOdds): Omit<FieldAnalysis, "exact"> {
  const { rows, columns } = table;
  const { falseFlag: falseOdds, trueFlag: trueOdds } = odds;
  const falseFlag = new Array<(number | null)[]>(rows);
  const trueFlag = new Array<(number | null)[]>(rows);
  const blank: (number | null)[] = [];
  for (let column = 0; column < columns; column++) blank.push(null);
  for (let row = 0, next = 0; row < rows; row++) {
    const falses = blank.slice();
    const trues = blank.slice();
    const first = cellAt(table, row, 0);
    for (; next < hidden.length && hidden[next] < first + columns; next++) {
      const cell = hidden[next];
      falses[cell - first] = falseOdds[cell];
      // A literal 0 is quicker to store than one that is read from an array of doubles.
      trues[cell - first] = trueFlags > 0 ? trueOdds[cell] : 0;
    }
    falseFlag[row] = falses;
    trueFlag[row] = trues;
  }
  return { falseFlag, trueFlag };
}

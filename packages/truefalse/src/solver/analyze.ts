import type { FieldView } from "../view.ts";
import { assess } from "./count/assess.ts";
import { withWorkspace } from "./count/workspace.ts";
import { cellAt } from "./model/packing.ts";
import { puzzleOf } from "./model/puzzle.ts";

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
  const puzzle = puzzleOf(view);
  const { odds, logLayouts } = withWorkspace(puzzle.numbering, (workspace) => assess(workspace, puzzle));
  const falseFlag: FieldAnalysis["falseFlag"] = [];
  const trueFlag: FieldAnalysis["trueFlag"] = [];
  const blank = new Array<number | null>(view.columns).fill(null);
  for (const [row, cells] of view.cells.entries()) {
    const falses = blank.slice();
    const trues = blank.slice();
    for (let column = 0, cell = cellAt(puzzle.numbering, row, 0); column < cells.length; column++, cell++) {
      if (cells[column].kind !== "hidden") continue;
      falses[column] = odds.falseFlag[cell];
      trues[column] = odds.trueFlag[cell];
    }
    falseFlag.push(falses);
    trueFlag.push(trues);
  }
  return { exact: logLayouts !== undefined, falseFlag, trueFlag };
}

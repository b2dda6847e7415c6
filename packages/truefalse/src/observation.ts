// A batch's observation of a cell is one number. A clue is its false-flags plus 9 times its true-flags.
import type { CellView } from "./view.ts";

export const OBSERVED_FALSE_FLAG = -2;
export const OBSERVED_TRUE_FLAG = -3;
export const OBSERVED_HOLE = -4;

/** Returns the cell that an observation stands for. */
export function observedCell(value: number): CellView {
  if (value >= 0) return { kind: "empty", falseNearby: value % 9, trueNearby: Math.floor(value / 9) };
  if (value === OBSERVED_FALSE_FLAG) return { kind: "false-flag" };
  if (value === OBSERVED_HOLE) return { kind: "hole" };
  return value === OBSERVED_TRUE_FLAG ? { kind: "true-flag" } : { kind: "hidden", marked: false };
}

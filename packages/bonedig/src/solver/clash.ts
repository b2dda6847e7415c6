import { type Budget, minimalSubset, POSITION_STEPS, withShare } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { distance } from "../line.ts";
import { checkView, type YardView } from "../view.ts";
import { hasLayout } from "./exact/has-layout.ts";
import { constraintsOf } from "./model/constraints.ts";
import { countedOdds } from "./odds.ts";

/**
 * Why no layout fits a view, as plain JSON.
 * @category Solver
 */
export interface YardClash {
  /** `clues` if some dug cells are the cause, and `totals` if the lines do not fit even with only the sunk ones shown. */
  cause: "clues" | "totals";
  /** The hits and misses that clash, in reading order. The cells of sunk lines are taken as given, and never listed. */
  cells: Position[];
  /** Whether each of those cells is proven to be needed. It is `false` only if the work limit was reached. */
  minimal: boolean;
}

/**
 * Explains why no layout fits a view, with a minimal set of hits and misses that cannot all be right. Returns
 * `undefined` if a layout fits, or if the view is too hard to decide within the work limit.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 * import { findClash } from "@digfield/bonedig/solver";
 *
 * console.log(findClash(parseView("lines: 2\nXo.\no..\n..o"))?.cells.length); // 3
 * ```
 * @category Solver
 */
export function findClash(view: YardView): YardClash | undefined {
  checkView(view);
  const { cells, sunk = [] } = view;
  const dug = cells
    .flatMap((plots, row) => plots.flatMap((plot, column) => (plot === "undug" ? [] : [{ row, column }])))
    .filter((at) => !sunk.some((line) => distance(line, at) === 0));
  const budget = { steps: 2 * POSITION_STEPS };
  const clash = (shown: Position[]): boolean | undefined => {
    const fewer = cells.map((plots) => [...plots]);
    for (const { row, column } of dug) fewer[row][column] = "undug";
    for (const { row, column } of shown) fewer[row][column] = cells[row][column];
    return isImpossible({ ...view, cells: fewer }, budget);
  };
  if (!clash(dug)) return undefined;
  const { kept, minimal } = minimalSubset(dug, clash, budget);
  return { cause: kept.length > 0 ? "clues" : "totals", cells: kept, minimal };
}

/** Backtracking settles most positions at once. Counting is better at proving that a crowded yard has no room. */
function isImpossible(view: YardView, budget: Budget): boolean | undefined {
  try {
    const constraints = constraintsOf(view);
    const fits = withShare(budget, budget.steps / 32, (share) => hasLayout(constraints, share));
    if (fits !== undefined) return !fits;
    return countedOdds(constraints, budget.steps / 2, budget) ? false : undefined;
  } catch (error) {
    if (error instanceof DigfieldError && error.code === "impossible-board") return true;
    throw error;
  }
}

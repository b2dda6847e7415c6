// The steps charged for each part of a deal, fitted to its running time. They never change a layout. They only decide
// whether a batch of many deals is refused.

/** One step of the backtracking search in a crowded yard. */
export const SEARCH_STEP_COST = 6;

/** Placing a line at random, and checking it against this many lines or cells. */
export function dropSteps(checks: number): number {
  return 20 + 2 * checks;
}

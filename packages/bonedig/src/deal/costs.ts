// The steps that each piece of a deal is charged, fitted to its running time. They never change a layout. They decide
// only whether a batch of many deals is refused.

/** A step of the search for a place in a crowded yard. */
export const SEARCH_STEP_COST = 6;

/** Dropping a line at random, and checking it against so many lines or cells. */
export function dropSteps(checks: number): number {
  return 20 + 2 * checks;
}

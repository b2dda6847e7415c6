import type { Odds } from "./odds.ts";

/** The greatest error of a chance that is shown to a player as a figure. */
export const MAX_QUOTED_ERROR = 0.1;

/**
 * How accurate the probabilities in an analysis, a hint or a reviewed dig are. A 0 or a 1 is always proven.
 * @category Solver
 */
export interface YardAccuracy {
  /** Whether every layout was counted. If not, the chances are estimates. */
  exact: boolean;
  /**
   * Present only for an estimate. At 95% confidence, no cell's probability is further than this from the truth. It is 1
   * if the yard is so crowded that too few layouts were found to estimate the error.
   */
  error?: number;
  /** Present if the error is over 0.1. Such probabilities can rank the cells, but should not be shown as figures. */
  rough?: true;
}

/** Returns the accuracy of some odds. */
export function accuracyOf({ layouts, error = 1 }: Odds): YardAccuracy {
  if (layouts !== null) return { exact: true };
  return error > MAX_QUOTED_ERROR ? { exact: false, error, rough: true } : { exact: false, error };
}

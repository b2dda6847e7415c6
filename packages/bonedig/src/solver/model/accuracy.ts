import type { Odds } from "./odds.ts";

/** The greatest error of a chance that is shown to a player as a figure. */
export const MAX_QUOTED_ERROR = 0.1;

/**
 * How far the chances of an analysis, a hint or a reviewed dig can be trusted. A 0 or a 1 is always a proof.
 * @category Solver
 */
export interface YardAccuracy {
  /** Whether every layout was counted. If not, the chances are estimates. */
  exact: boolean;
  /**
   * Only with an estimate: at 95% confidence, no cell's chance is further than this from the truth. It is 1 where the
   * yard is so crowded that too few layouts were found to tell.
   */
  error?: number;
  /** Set where the error is over 0.1. Such chances can rank the cells, but are no figures to show to a player. */
  rough?: true;
}

/** How far some odds can be trusted. */
export function accuracyOf({ layouts, error = 1 }: Odds): YardAccuracy {
  if (layouts !== null) return { exact: true };
  return error > MAX_QUOTED_ERROR ? { exact: false, error, rough: true } : { exact: false, error };
}

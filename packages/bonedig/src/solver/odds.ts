import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { nounsOf } from "../nouns.ts";
import { YARD_SIZE } from "../options.ts";
import { estimateOdds } from "./estimate/estimate-odds.ts";
import { exactOdds } from "./exact/exact-odds.ts";
import type { Constraints } from "./model/constraints.ts";
import type { Odds } from "./model/odds.ts";

/** The fraction of the limit that a count may use where lines may not touch. Early in a game it cannot succeed. */
const NO_TOUCH_SHARE = 1 / 8;
/** The fraction of the limit that an estimate uses, whatever the count used. */
const ESTIMATE_SHARE = 1 / 3;
/** A count may give up early on a huge limit, but an estimate spends its whole budget, so that budget is capped. */
const MAX_SAMPLED = 1000 * POSITION_STEPS;
/** How many times its share an estimate may take to bring its error down, on a yard of the usual size or less. */
const MAX_OVERRUN = 16;
/** This many of the estimator's steps take as long as one step of a count, which is the unit of budgets. */
const SAMPLER_STEPS_PER_STEP = 4;

/** Returns the exact odds if they can be counted within `bound` steps, and otherwise an estimate. Charges `budget`. */
export function oddsOf(constraints: Constraints, bound: number, budget: Budget = { steps: 0 }): Odds {
  const exact = countedOdds(constraints, bound, budget);
  if (exact) return exact;
  if (bound === Number.POSITIVE_INFINITY) {
    const advice = "Use a finite effort to get an estimate.";
    throw new DigfieldError(
      "limit-exceeded",
      `Counting this ${nounsOf(constraints).board} exactly would take too much memory. ${advice}`,
    );
  }
  const steps = (Math.min(bound, MAX_SAMPLED) * ESTIMATE_SHARE) / SAMPLER_STEPS_PER_STEP;
  return estimatedOdds(constraints, steps, budget, constraints.size <= YARD_SIZE ? MAX_OVERRUN : 1);
}

/** Returns the exact odds, or undefined if they cannot be counted within `bound` steps. Charges `budget`. */
export function countedOdds(constraints: Constraints, bound: number, budget: Budget): Odds | undefined {
  return withShare(budget, constraints.touching ? bound : bound * NO_TOUCH_SHARE, (share) =>
    exactOdds(constraints, share),
  );
}

/** Returns an estimate that takes about `steps` steps, or up to `maxOverrun` times as many. Charges `budget`. */
export function estimatedOdds(constraints: Constraints, steps: number, budget: Budget, maxOverrun = 1): Odds {
  const share = { steps: steps * SAMPLER_STEPS_PER_STEP };
  const odds = estimateOdds(constraints, share, maxOverrun);
  budget.steps -= steps - share.steps / SAMPLER_STEPS_PER_STEP;
  return odds;
}

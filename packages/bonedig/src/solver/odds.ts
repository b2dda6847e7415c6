import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { nounsOf } from "../nouns.ts";
import { YARD_SIZE } from "../options.ts";
import { estimateOdds } from "./estimate/estimate-odds.ts";
import { exactOdds } from "./exact/exact-odds.ts";
import type { Constraints } from "./model/constraints.ts";
import type { Odds } from "./model/odds.ts";

/** The part of the bound that a count may take where lines may not touch. Early in a game it has no hope. */
const NO_TOUCH_SHARE = 1 / 8;
/** The part of the bound that an estimate takes, whatever the count took. */
const ESTIMATE_SHARE = 1 / 3;
/** A count may give up early on a huge bound, but an estimate spends all that it is given. So it is given no more. */
const MAX_SAMPLED = 1000 * POSITION_STEPS;
/** How many times its share an estimate may take to bring its error down, on a yard of the usual size or less. */
const MAX_OVERRUN = 16;
/** So many of the sampler's steps take as long as one of a count's, in which budgets are kept. */
const SAMPLER_STEPS_PER_STEP = 4;

/** The exact odds if a count fits the bound, and an estimate otherwise. The work is charged to `budget`. */
export function oddsOf(constraints: Constraints, bound: number, budget: Budget = { steps: 0 }): Odds {
  const exact = countedOdds(constraints, bound, budget);
  if (exact) return exact;
  if (bound === Number.POSITIVE_INFINITY) {
    const advice = "Give a finite effort for an estimate.";
    throw new DigfieldError(
      "limit-exceeded",
      `Counting this ${nounsOf(constraints).board} exactly would take too much memory. ${advice}`,
    );
  }
  const steps = (Math.min(bound, MAX_SAMPLED) * ESTIMATE_SHARE) / SAMPLER_STEPS_PER_STEP;
  return estimatedOdds(constraints, steps, budget, constraints.size <= YARD_SIZE ? MAX_OVERRUN : 1);
}

/** The exact odds, or nothing if a count does not fit the bound. The work is charged to `budget`. */
export function countedOdds(constraints: Constraints, bound: number, budget: Budget): Odds | undefined {
  return withShare(budget, constraints.touching ? bound : bound * NO_TOUCH_SHARE, (share) =>
    exactOdds(constraints, share),
  );
}

/** An estimate that takes about so many steps, or up to `patience` times as many. They are charged to `budget`. */
export function estimatedOdds(constraints: Constraints, steps: number, budget: Budget, maxOverrun = 1): Odds {
  const share = { steps: steps * SAMPLER_STEPS_PER_STEP };
  const odds = estimateOdds(constraints, share, maxOverrun);
  budget.steps -= steps - share.steps / SAMPLER_STEPS_PER_STEP;
  return odds;
}

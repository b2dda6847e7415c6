import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { nounsOf } from "../../nouns.ts";
import { YARD_SIZE } from "../../options.ts";
import type { Site } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { estimateOdds } from "./estimate.ts";
import { exactOdds } from "./exact.ts";

/** The part of the bound that a count may take where lines may not touch. Early in a game it has no hope. */
const SWEEP_SHARE = 1 / 8;
/** The part of the bound that an estimate takes, whatever the count took. */
const SAMPLE_SHARE = 1 / 3;
/** A count may give up early on a huge bound, but an estimate spends all that it is given. So it is given no more. */
const MOST_SAMPLED = 1000 * POSITION_STEPS;
/** How many times its share an estimate may take to bring its error down, on a yard of the usual size or less. */
const PATIENCE = 16;
/** So many of the sampler's steps take as long as one of a count's, in which budgets are kept. */
const SAMPLER_STEPS_PER_STEP = 4;

/** The exact odds if a count fits the bound, and an estimate otherwise. The work is charged to `budget`. */
export function oddsOf(site: Site, bound: number, budget: Budget = { steps: 0 }): SiteOdds {
  const exact = countedOdds(site, bound, budget);
  if (exact) return exact;
  if (bound === Number.POSITIVE_INFINITY) {
    const advice = "Give a finite effort for an estimate.";
    throw new DigfieldError(
      "limit-exceeded",
      `Counting this ${nounsOf(site).board} exactly would take too much memory. ${advice}`,
    );
  }
  const steps = (Math.min(bound, MOST_SAMPLED) * SAMPLE_SHARE) / SAMPLER_STEPS_PER_STEP;
  return sampledOdds(site, steps, budget, site.size <= YARD_SIZE ? PATIENCE : 1);
}

/** The exact odds, or nothing if a count does not fit the bound. The work is charged to `budget`. */
export function countedOdds(site: Site, bound: number, budget: Budget): SiteOdds | undefined {
  return withShare(budget, site.touching ? bound : bound * SWEEP_SHARE, (share) => exactOdds(site, share));
}

/** An estimate that takes about so many steps, or up to `patience` times as many. They are charged to `budget`. */
export function sampledOdds(site: Site, steps: number, budget: Budget, patience = 1): SiteOdds {
  const share = { steps: steps * SAMPLER_STEPS_PER_STEP };
  const odds = estimateOdds(site, share, patience);
  budget.steps -= steps - share.steps / SAMPLER_STEPS_PER_STEP;
  return odds;
}

import { DigfieldError } from "@digfield/grid";
import { type Budget, POSITION_STEPS, withShare } from "@digfield/grid/internal";
import { nounsOf } from "../../nouns.ts";
import { YARD_SIZE } from "../../options.ts";
import type { Site } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { estimateOdds } from "./estimate.ts";
import { exactOdds } from "./exact.ts";

/** The part of the budget that a count may take where lines may not touch. Early in a game it has no hope. */
const SWEEP_SHARE = 1 / 8;
/** The part of the budget that an estimate takes, whatever the count took. */
const SAMPLE_SHARE = 1 / 3;
/** A count may give up early on a huge budget, but an estimate spends all that it is given. So it is given no more. */
const MOST_SAMPLED = 1000 * POSITION_STEPS;
/** How many times its share an estimate may take to bring its error down, on a yard of the usual size or less. */
const PATIENCE = 16;

/** The exact odds if the budget allows, and an estimate otherwise, which may leave the budget overdrawn. */
export function oddsOf(site: Site, budget: Budget): SiteOdds {
  const { steps } = budget;
  const patience = site.size <= YARD_SIZE ? PATIENCE : 1;
  const exact = withShare(budget, site.touching ? steps : steps * SWEEP_SHARE, (share) =>
    exactOdds(site, share),
  );
  if (exact) return exact;
  if (steps === Number.POSITIVE_INFINITY) {
    const advice = "Give a finite effort for an estimate.";
    throw new DigfieldError(
      "limit-exceeded",
      `Counting this ${nounsOf(site).board} exactly would take too much memory. ${advice}`,
    );
  }
  return withShare(budget, Math.min(steps, MOST_SAMPLED) * SAMPLE_SHARE, (share) =>
    estimateOdds(site, share, patience),
  );
}

import { type Budget, exactOrEstimate } from "@digfield/grid/internal";
import type { Site } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { estimateOdds } from "./estimate.ts";
import { exactOdds } from "./exact.ts";

/** The exact odds if the budget allows, and an estimate otherwise, which leaves the budget overdrawn. */
export function oddsOf(site: Site, budget: Budget): SiteOdds {
  return exactOrEstimate(
    budget,
    (share) => exactOdds(site, share),
    (share) => estimateOdds(site, share),
  );
}

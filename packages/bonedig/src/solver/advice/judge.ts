import { leastHintedShare, worthsOf } from "../hunt/worth.ts";
import { type Cell, type Site, UNDUG } from "../model/site.ts";
import { ROUNDING, type SiteOdds } from "../model/site-odds.ts";
import { bestDig, firstGreatest } from "./best-dig.ts";

/** How a dig stood among the other cells. */
export interface Verdict {
  chance: number;
  /** A cell with the best chance. It is the dug cell if none was better, beyond an estimate's error. */
  best: Cell;
  bestChance: number;
  /** Whether the dig was as good as any, though it may not have been the likeliest. */
  isSound: boolean;
}

/** Judges a dig by the odds before it. */
export function judge(site: Site, odds: SiteOdds, cell: Cell): Verdict {
  const { layouts, chances, error } = odds;
  const chance = site.cells[cell] === UNDUG ? chances[cell] : 0;
  // An estimate is not close enough for its ties to be worth breaking.
  const top = layouts === null ? firstGreatest(site, chances) : bestDig(site, chances);
  if (isAsGood(chance, chances[top], error)) return { chance, best: cell, bestChance: chance, isSound: true };
  return {
    chance,
    best: top,
    bestChance: chances[top],
    isSound: chance > 0 && isWorthMost(site, odds, cell),
  };
}

/** Whether a hint might have chosen a cell, now or once the certain bones were dug. */
function isWorthMost(site: Site, odds: SiteOdds, cell: Cell): boolean {
  const { layouts, chances, error } = odds;
  const worths = layouts === null ? chances : worthsOf(site, odds);
  // Unless sinking is announced, digging a certain bone tells nothing, so it costs nothing to leave it for later.
  const canWait = !site.announce && worths === chances;
  const most = worths[firstGreatest(site, worths, canWait ? 1 : undefined)];
  // Only a count tells what a dig does for the search, and a hint may have had one where the review has not.
  const mayBeHinted = layouts === null && site.touching && most < 1;
  return isAsGood(worths[cell], mayBeHinted ? leastHintedShare(site) * most : most, error);
}

/** Whether a chance is the best, but for rounding or an estimate's error. A certainty is never a rounding. */
function isAsGood(chance: number, best: number, error: number | undefined): boolean {
  if (error !== undefined) return best - chance <= (chance > 0 ? 2 * error : 0);
  return best === 1 ? chance === 1 : chance >= best * (1 - ROUNDING);
}

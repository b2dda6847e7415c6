import { spoiledBy, worthsOf } from "../hunt/worth.ts";
import { type Cell, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";

/** The cell that a hint chooses. */
export function digFor(site: Site, odds: SiteOdds): Cell {
  return bestDig(site, worthsOf(site, odds));
}

/**
 * An undug cell with the best chance, or the best worth if those are given instead. Among equals it is the first that
 * spoils the least.
 */
export function bestDig(site: Site, chances: number[]): Cell {
  const { cells } = site;
  let best: Cell = cells.indexOf(UNDUG);
  let leastSpoiled = spoiledBy(site, chances, best);
  for (let cell = best + 1; cell < cells.length; cell++) {
    if (chances[cell] < chances[best] || cells[cell] !== UNDUG) continue;
    const spoiled = spoiledBy(site, chances, cell);
    if (chances[cell] > chances[best] || spoiled < leastSpoiled) {
      best = cell;
      leastSpoiled = spoiled;
    }
  }
  return best;
}

/** The first undug cell with the greatest value, of those under `ceiling`. */
export function firstGreatest({ cells }: Site, values: number[], ceiling = Number.POSITIVE_INFINITY): Cell {
  let best: Cell = -1;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let cell = 0; cell < cells.length; cell++) {
    if (values[cell] <= greatest || values[cell] >= ceiling || cells[cell] !== UNDUG) continue;
    best = cell;
    greatest = values[cell];
  }
  return best;
}

import { spoiledBy } from "../hunt/worth.ts";
import { type Cell, type Site, UNDUG } from "../model/site.ts";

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

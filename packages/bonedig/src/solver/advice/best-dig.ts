import { type Cell, type Site, UNDUG } from "../model/site.ts";

/** An undug cell with the best chance. Among equals it is the first that spoils the least. */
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

/** A miss makes the cells beside it less likely. Their chances are squared, as only the good ones would be dug. */
function spoiledBy({ size, cells }: Site, chances: number[], miss: Cell): number {
  const worth = (cell: Cell): number => (cells[cell] === UNDUG ? chances[cell] ** 2 : 0);
  const column = miss % size;
  const across = (column > 0 ? worth(miss - 1) : 0) + (column < size - 1 ? worth(miss + 1) : 0);
  const down =
    (miss >= size ? worth(miss - size) : 0) + (miss + size < cells.length ? worth(miss + size) : 0);
  return across + down;
}

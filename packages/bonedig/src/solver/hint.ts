import { formatChance, type Position } from "@digfield/grid";
import { capital, place } from "@digfield/grid/internal";
import type { YardView } from "../view.ts";
import { oddsOf, POSITION_STEPS } from "./analyze.ts";
import { bonesLeft, positionOf, type Site, siteOf, UNDUG } from "./site.ts";

/**
 * Where to dig next, as plain JSON.
 * @category Solver
 */
export interface YardHint {
  /** The cell to dig. */
  position: Position;
  /** Its chance of a bone, as {@link analyze} gives it. */
  chance: number;
  /** Whether the chance is exact, and not an estimate. */
  exact: boolean;
  /** The advice in a player's words, with rows and columns counted from 1. */
  text: string;
}

/**
 * Suggests the cell likeliest to hold a bone, or gives `undefined` once every bone is found. It throws what
 * {@link analyze} throws.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 * import { hint } from "@digfield/bonedig/solver";
 *
 * console.log(hint(parseView("lines: 2\nX..\no..\n..."))?.position); // { row: 0, column: 1 }
 * ```
 * @category Solver
 */
export function hint(view: YardView): YardHint | undefined {
  const site = siteOf(view);
  const { layouts, chances } = oddsOf(site, { steps: POSITION_STEPS });
  if (bonesLeft(site) === 0) return undefined;
  const cell = likeliest(site, chances);
  const position = positionOf(site, cell);
  const chance = chances[cell];
  const exact = layouts !== null;
  return { position, chance, exact, text: advice(position, chance, exact) };
}

/** An undug cell with the best chance. Among equals it is the first that spoils the least. */
export function likeliest(site: Site, chances: number[]): number {
  const { cells } = site;
  let best = cells.indexOf(UNDUG);
  let least = spoiled(site, chances, best);
  for (let cell = best + 1; cell < cells.length; cell++) {
    if (chances[cell] < chances[best] || cells[cell] !== UNDUG) continue;
    const cost = spoiled(site, chances, cell);
    if (chances[cell] > chances[best] || cost < least) {
      best = cell;
      least = cost;
    }
  }
  return best;
}

/** A miss makes the cells beside it less likely. Their chances are squared, as only the good ones would be dug. */
function spoiled({ size, cells }: Site, chances: number[], cell: number): number {
  const worth = (other: number): number => (cells[other] === UNDUG ? chances[other] ** 2 : 0);
  const column = cell % size;
  const across = (column > 0 ? worth(cell - 1) : 0) + (column < size - 1 ? worth(cell + 1) : 0);
  const down =
    (cell >= size ? worth(cell - size) : 0) + (cell + size < cells.length ? worth(cell + size) : 0);
  return across + down;
}

function advice(position: Position, chance: number, exact: boolean): string {
  if (chance === 1)
    return `${capital(place(position))} must hold a bone: every layout that fits has one there.`;
  return exact
    ? `Try ${place(position)}. Its chance of a bone is ${formatChance(chance)}, and no cell has a better one.`
    : `Try ${place(position)}. Its chance of a bone is an estimated ${formatChance(chance)}, as there are too many layouts to count.`;
}

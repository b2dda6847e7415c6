// Zeros lie in openings, which only clues border. These checks find the labels that say otherwise.

import type { NeighbourTable } from "@digfield/grid";
import type { Kind } from "./kinds.ts";
import { FLAG, HIDDEN } from "./label.ts";
import { neighboursOf } from "./neighbours.ts";
import { clashesOf } from "./rules.ts";

/** The fewest cells that are evidence of an opening by the way they lie. */
export const LARGE_OPENING = 6;

/** The share of a kind's cells that must lie in such regions. A faint clue may have been grouped with them. */
const MOST = 0.75;

/** The unopened cells in connected regions whose every clue has enough unopened neighbours outside the region. */
function cellsNotNeeded(table: NeighbourTable, labels: Uint8Array): Set<number> {
  const around = (cell: number): number[] => neighboursOf(table, cell);
  const isUnopened = (cell: number): boolean => labels[cell] >= HIDDEN;
  const [seen, found] = [new Set<number>(), new Set<number>()];
  for (const first of labels.keys()) {
    if (!isUnopened(first) || seen.has(first)) continue;
    const [region, clues] = [new Set([first]), new Set<number>()];
    for (const cell of region) for (const next of around(cell)) (isUnopened(next) ? region : clues).add(next);
    const isMetOutside = (clue: number): boolean =>
      around(clue).filter((cell) => isUnopened(cell) && !region.has(cell)).length >= labels[clue];
    const isNeeded = clues.size === 0 || ![...clues].every(isMetOutside);
    for (const cell of region) {
      seen.add(cell);
      if (!isNeeded) found.add(cell);
    }
  }
  return found;
}

/**
 * The kinds that are labelled as unopened but lie as zeros do: in regions that need hold no mine. An opening that is
 * taken for hidden cells clashes with no clue, so the rules alone would not notice it.
 */
export function kindsLikeOpenings(table: NeighbourTable, kinds: Kind[], labels: Uint8Array): Kind[] {
  const notNeeded = cellsNotNeeded(table, labels);
  const clashesIn = (assumed: Uint8Array): number =>
    clashesOf(table, assumed, { flagsAreRight: false, zerosOpen: false }).length;
  const before = clashesIn(labels);
  return kinds.filter(({ cells }) => {
    const spare = cells.filter((cell) => notNeeded.has(cell));
    if (spare.length < MOST * cells.length) return false;
    const opened = labels.slice();
    for (const cell of spare) opened[cell] = 0;
    return clashesIn(opened) <= before;
  });
}

/** The kinds that are labelled as flags though many of their cells touch a zero, as clues do and no right flag does. */
export function flagsBesideZeros(table: NeighbourTable, kinds: Kind[], labels: Uint8Array): Kind[] {
  const touchesZero = (cell: number): boolean => neighboursOf(table, cell).some((next) => labels[next] === 0);
  return kinds.filter(
    ({ cells }) => labels[cells[0]] === FLAG && cells.filter(touchesZero).length >= cells.length / 4,
  );
}

/**
 * The large blank kinds that are labelled hidden but touch no flag and no other such kind, when there is another.
 * One of them may be the zeros, beside a clue that was taken for a hidden cell.
 */
export function blanksApart(table: NeighbourTable, kinds: Kind[], labels: Uint8Array): Kind[] {
  const blanks = kinds.filter(
    ({ cells, shape }) => !shape && labels[cells[0]] === HIDDEN && cells.length >= LARGE_OPENING,
  );
  return blanks.filter((kind) => {
    const others = new Set(blanks.flatMap((other) => (other === kind ? [] : other.cells)));
    const isUnopened = (cell: number): boolean => labels[cell] === FLAG || others.has(cell);
    return others.size > 0 && !kind.cells.some((cell) => neighboursOf(table, cell).some(isUnopened));
  });
}

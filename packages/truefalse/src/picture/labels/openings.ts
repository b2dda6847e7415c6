import type { NeighbourTable } from "@digfield/grid";
import type { Kind } from "./kinds.ts";
import { HIDDEN } from "./label.ts";
import { clashesOf } from "./rules.ts";

/** The share of a kind's cells that must lie in such regions. A faint clue may have been grouped with them. */
const MOST = 0.75;

/** The unopened cells in connected regions whose every clue has enough unopened neighbours outside the region. */
function cellsNotNeeded(table: NeighbourTable, labels: Uint8Array): Set<number> {
  const around = (cell: number): number[] => table.offsets(cell).map((offset) => cell + offset);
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
  return kinds.filter(({ cells }) => {
    const spare = cells.filter((cell) => notNeeded.has(cell));
    if (spare.length < MOST * cells.length) return false;
    const opened = labels.slice();
    for (const cell of spare) opened[cell] = 0;
    return clashesIn(opened) <= clashesIn(labels);
  });
}

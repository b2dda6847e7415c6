// The steps that each piece of a search is charged. They follow its running time only roughly. They decide which
// positions get exact odds, so a change here changes answers.
import type { PlacementList } from "../formula/placement-list.ts";

/** The fixed cost of placing a line or making a list. */
const OVERHEAD = 40;

/** Setting up the placement counts, and reading them at the end. */
export function setUpSteps(kinds: number, area: number): number {
  return (kinds + 1) * 20 * area;
}

/** Finding the placements of one kind that cover a bone. */
export function placementsThroughSteps(length: number): number {
  return 12 * length;
}

/** Looking for the placements of one kind to close at some cells. */
export function closeSteps(cells: number, length: number): number {
  return 4 * cells * length;
}

/** Placing a line and removing it again, with the placements that it closed. */
export function placeSteps(length: number, kinds: number, closed: number): number {
  return OVERHEAD + (length + 2) * (kinds + 2) + 6 * closed;
}

/** Going through the placements of a kind, to place a line on each open one. */
export function scanSteps(placements: number): number {
  return 4 * placements;
}

/** Finding the cells that the lines can still reach. */
export function reachSteps(area: number, bones: number, copies: number): number {
  return 2 * area * (2 + bones / copies);
}

/** Making a list of the open ones among some placements. */
export function listSteps(placements: number): number {
  return OVERHEAD + 2 * placements;
}

/** Counting two, three or four lines by the formula. */
export function formulaSteps(size: number, lists: PlacementList[], lines: number): number {
  let visits = 0;
  let sides = 0;
  for (const { length, count } of lists) {
    visits += count * length;
    sides += count * length * length;
  }
  if (lines === 2) return 5 * visits + size * size;
  if (lines === 3) return 12 * visits + 12 * size * size;
  const lengths = lists.flatMap(({ length, copies }) => new Array<number>(copies).fill(length));
  const [shortest, second, third] = lengths.sort((a, b) => a - b);
  return 30 * visits + 2 * sides + size * size * (60 + 8 * (shortest - 1) * (2 * second + third) + 4 * third);
}

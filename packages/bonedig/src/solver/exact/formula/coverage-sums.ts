// Where two straight lines overlap, they share one more cell than they share edges between cells. So adding up a
// sheet along a spot's cells, and taking away its edges, counts each line that overlaps the spot exactly once.
//
// Most of a count's time is spent in these two loops, so they take spots apart by hand. The edge between a spot's
// first two cells is kept at `area + spot`.
import { placementCount } from "../../model/placement-id.ts";
import type { PlacementList, PlacementValues } from "./placement-list.ts";

/** A sheet holds a number for each cell, then for the edge to the right of each, then for the edge below each. */
export type CoverageSums = Float64Array;

/** A sheet of zeros for a yard of this size. */
export function newCoverageSums(size: number): CoverageSums {
  return new Float64Array(size * size + placementCount(size));
}

/** Adds each spot's weight to the cells and edges that it covers. */
export function scatterAdd(
  { size, length, count, placements }: PlacementList,
  weights: PlacementValues,
  sums: CoverageSums,
): void {
  const area = size * size;
  for (let index = 0; index < count; index++) {
    const weight = weights[index];
    const placement = placements[index];
    const stride = placement < area ? 1 : size;
    let cell = placement < area ? placement : placement - area;
    let edge = area + placement;
    sums[cell] += weight;
    for (let bone = 1; bone < length; bone++) {
      cell += stride;
      sums[cell] += weight;
      sums[edge] += weight;
      edge += stride;
    }
  }
}

/** For each spot, the total weight of what was spread on the sheet and overlaps it. */
export function gather(
  { size, length, count, placements }: PlacementList,
  sums: CoverageSums,
  totals: PlacementValues,
): void {
  const area = size * size;
  for (let index = 0; index < count; index++) {
    const placement = placements[index];
    const stride = placement < area ? 1 : size;
    let cell = placement < area ? placement : placement - area;
    let edge = area + placement;
    let total = sums[cell];
    for (let bone = 1; bone < length; bone++) {
      cell += stride;
      total += sums[cell] - sums[edge];
      edge += stride;
    }
    totals[index] = total;
  }
}

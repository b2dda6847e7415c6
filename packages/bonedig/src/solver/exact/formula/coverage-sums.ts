// Where two straight lines overlap, they share one more cell than they share edges between cells (Euler's formula). So
// summing the coverage of a placement's cells, and subtracting that of its edges, counts each line that overlaps the
// placement exactly once.
//
// Most of a count's time is spent in these two loops, so they decode placement ids inline. The edge between a
// placement's first two cells is stored at `area + placement`.
import { placementCount } from "../../model/placement-id.ts";
import type { PlacementList, PlacementValues } from "./placement-list.ts";

/** A sum for each cell, then for the edge to the right of each cell, then for the edge below each cell. */
export type CoverageSums = Float64Array;

/** Returns zeroed sums for a yard of this size. */
export function newCoverageSums(size: number): CoverageSums {
  return new Float64Array(size * size + placementCount(size));
}

/** Adds each placement's weight to the cells and edges that it covers. */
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

/** Writes, for each placement, the total weight of the scattered placements that overlap it. */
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

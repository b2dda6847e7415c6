// Where two straight lines overlap, they share one more cell than they share edges between cells. So adding up a
// sheet along a spot's cells, and taking away its edges, counts each line that overlaps the spot exactly once.
//
// Most of a count's time is spent in these two loops, so they take spots apart by hand. The edge between a spot's
// first two cells is kept at `area + spot`.
import { spotsIn } from "../model/spot.ts";
import type { SpotList, SpotValues } from "./spot-list.ts";

/** A sheet holds a number for each cell, then for the edge to the right of each, then for the edge below each. */
export type Sheet = Float64Array;

/** A sheet of zeros for a yard of this size. */
export function newSheet(size: number): Sheet {
  return new Float64Array(size * size + spotsIn(size));
}

/** Adds each spot's weight to the cells and edges that it covers. */
export function spread({ size, length, count, spots }: SpotList, weights: SpotValues, sheet: Sheet): void {
  const area = size * size;
  for (let index = 0; index < count; index++) {
    const weight = weights[index];
    const spot = spots[index];
    const stride = spot < area ? 1 : size;
    let cell = spot < area ? spot : spot - area;
    let edge = area + spot;
    sheet[cell] += weight;
    for (let bone = 1; bone < length; bone++) {
      cell += stride;
      sheet[cell] += weight;
      sheet[edge] += weight;
      edge += stride;
    }
  }
}

/** For each spot, the total weight of what was spread on the sheet and overlaps it. */
export function gather({ size, length, count, spots }: SpotList, sheet: Sheet, totals: SpotValues): void {
  const area = size * size;
  for (let index = 0; index < count; index++) {
    const spot = spots[index];
    const stride = spot < area ? 1 : size;
    let cell = spot < area ? spot : spot - area;
    let edge = area + spot;
    let total = sheet[cell];
    for (let bone = 1; bone < length; bone++) {
      cell += stride;
      total += sheet[cell] - sheet[edge];
      edge += stride;
    }
    totals[index] = total;
  }
}

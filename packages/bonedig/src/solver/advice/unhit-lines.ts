// The **quarry** is the loose lines: those that no dig has touched yet.

import { type Constraints, UNDUG } from "../model/constraints.ts";
import { kindsOf } from "../model/kind.ts";
import { addAlong, roomFrom } from "../model/placement-id.ts";

/** The loose lines of one length, each taken as if it lay alone. */
export interface UnhitLines {
  length: number;
  /** How many there are, in the mean. */
  lines: number;
  /** The chance that one of them is on any one of its spots. */
  perPlacement: number;
  /** For each cell, how many of those spots cover it. */
  placementsOver: number[];
}

/** Fewer lines than this, in the mean, are only rounding. */
const MIN_LINES = 1e-6;

/** The quarry of a site that has so many `loose` lines of each kind, shortest first. */
export function unhitLinesOf({ size, cells, lines }: Constraints, unhit: number[]): UnhitLines[] {
  const room = roomFrom(size, cells, (state) => state === UNDUG);
  const unhitLines: UnhitLines[] = [];
  for (const [kind, { length }] of kindsOf(lines).entries()) {
    if (unhit[kind] < MIN_LINES) continue;
    const placementsOver = new Array<number>(cells.length).fill(0);
    let placements = 0;
    for (let placement = 0; placement < room.length; placement++) {
      if (room[placement] < length) continue;
      placements++;
      addAlong(placementsOver, size, placement, length, 1);
    }
    // Odds that a review has carried over some digs may count a line that no longer fits.
    if (placements > 0)
      unhitLines.push({ length, lines: unhit[kind], perPlacement: unhit[kind] / placements, placementsOver });
  }
  return unhitLines.reverse();
}

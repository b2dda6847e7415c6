// An unhit line is one that lies on no found bone.

import { type Constraints, UNDUG } from "../model/constraints.ts";
import { kindsOf } from "../model/kind.ts";
import { addAlong, roomFrom } from "../model/placement-id.ts";

/** The unhit lines of one length, each treated as if it were alone in the yard. */
export interface UnhitLines {
  length: number;
  /** Their expected number. */
  lines: number;
  /** The chance that one of them is on any one of its placements. */
  perPlacement: number;
  /** For each cell, how many of those placements cover it. */
  placementsOver: number[];
}

/** An expected number below this is rounding error. */
const MIN_LINES = 1e-6;

/** Describes the unhit lines, shortest first, given the expected number of each kind. */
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
    // Odds that a review has reused over several digs may count a line that no longer fits.
    if (placements > 0)
      unhitLines.push({ length, lines: unhit[kind], perPlacement: unhit[kind] / placements, placementsOver });
  }
  return unhitLines.reverse();
}

// The **quarry** is the loose lines: those that no dig has touched yet.
import { kindsOf } from "../model/kind.ts";
import { type Site, UNDUG } from "../model/site.ts";
import { roomFrom, startOf, strideOf } from "../model/spot.ts";

/** The loose lines of one length, each taken as if it lay alone. */
export interface Quarry {
  length: number;
  /** How many there are, in the mean. */
  lines: number;
  /** The chance that one of them is on any one of its spots. */
  perSpot: number;
  /** For each cell, how many of those spots cover it. */
  spotsOver: number[];
}

/** Fewer lines than this, in the mean, are only rounding. */
const FEWEST_LINES = 1e-6;

/** The quarry of a site that has so many `loose` lines of each kind, shortest first. */
export function quarryOf({ size, cells, lines }: Site, loose: number[]): Quarry[] {
  const room = roomFrom(size, cells, (state) => state === UNDUG);
  const quarry: Quarry[] = [];
  for (const [kind, { length }] of kindsOf(lines).entries()) {
    if (loose[kind] < FEWEST_LINES) continue;
    const spotsOver = new Array<number>(cells.length).fill(0);
    let spots = 0;
    for (let spot = 0; spot < room.length; spot++) {
      if (room[spot] < length) continue;
      spots++;
      const stride = strideOf(size, spot);
      for (let bone = 0, cell = startOf(size, spot); bone < length; bone++, cell += stride) spotsOver[cell]++;
    }
    // Odds that a review has carried over some digs may count a line that no longer fits.
    if (spots > 0) quarry.push({ length, lines: loose[kind], perSpot: loose[kind] / spots, spotsOver });
  }
  return quarry.reverse();
}

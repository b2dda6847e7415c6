// A fleet is the multiset of lines that are still to be placed, as a mixed-radix number. Each kind has a digit, which
// is its copies left. So 0 is no lines, and the highest number is all of them.
import type { Kind } from "../../model/kind.ts";

/** A fleet is stored in 16 bits, which allows this many fleets and at most 16 kinds. */
export const MAX_FLEETS = 2 ** 16;

/** Lookup tables for every subset of the lines. */
export interface Fleets {
  count: number;
  /** For each kind, the place value of its digit. */
  units: number[];
  /** For each fleet, a bit for each kind that it has a line of. */
  kindBits: Uint16Array;
  /** For each fleet, the bones in its lines. */
  bones: Uint16Array;
}

/** Returns the number of different fleets that these kinds can leave. */
export function countFleets(kinds: Kind[]): number {
  return kinds.reduce((count, { copies }) => count * (copies + 1), 1);
}

/** Builds the tables for these kinds, which must leave at most {@link MAX_FLEETS} fleets. */
export function fleetsOf(kinds: Kind[]): Fleets {
  const count = countFleets(kinds);
  const fleets: Fleets = {
    count,
    units: [],
    kindBits: new Uint16Array(count),
    bones: new Uint16Array(count),
  };
  let unit = 1;
  for (const [kind, { length, copies }] of kinds.entries()) {
    fleets.units.push(unit);
    for (let fleet = unit; fleet < unit * (copies + 1); fleet++) {
      fleets.kindBits[fleet] = fleets.kindBits[fleet - unit] | (1 << kind);
      fleets.bones[fleet] = fleets.bones[fleet - unit] + length;
    }
    unit *= copies + 1;
  }
  return fleets;
}

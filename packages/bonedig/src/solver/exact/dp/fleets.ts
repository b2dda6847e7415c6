import type { Branded } from "../../model/constraints.ts";
import type { Kind } from "../../model/kind.ts";

/**
 * A fleet is the lines that are still to be laid. Its number has a digit for each kind, which is the copies left. So
 * 0 is no lines, and the highest number is all of them.
 */
export type Fleet = Branded<"fleet">;

/** The most fleets that a sweep can tell apart, as it keeps one in 16 bits. That allows 16 kinds at most. */
export const MAX_FLEETS = 2 ** 16;

/** Every fleet that can be left of some lines. */
export interface Fleets {
  count: number;
  /** For each kind, what laying one of its lines takes from a fleet's number. */
  units: number[];
  /** For each fleet, a bit for each kind that it has a line of. */
  kindBits: Uint16Array;
  /** For each fleet, the bones in its lines. */
  bones: Uint16Array;
}

/** How many fleets can be left of these kinds. */
export function countFleets(kinds: Kind[]): number {
  return kinds.reduce((count, { copies }) => count * (copies + 1), 1);
}

/** Numbers the fleets of these kinds, which must be at most {@link MOST_FLEETS}. */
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

import type { PackedProfiles } from "./profiles.ts";

/** In place of a move's index: the stop was passed without laying a line. */
export const PASS = -1;
/** In place of a link: there are no more. */
export const NO_LINK = -1;

/** Where a link keeps the profile that it comes from, in the layer before. */
export const SOURCE = 0;
/** Where a link keeps the index of its move among the stop's, or {@link PASS}. */
export const CHOICE = 1;
/** Where a link keeps the next link to the same profile, or {@link NO_LINK}. */
export const NEXT = 2;
/** How many numbers a link takes. */
export const LINK_SIZE = 3;

/**
 * A layer is every way to get past some stops. Each of its profiles has a tally for each fleet that can be left with
 * it, and a link for each way to reach it from the layer before. Following links back from the last layer, each with
 * a chance in proportion to the tally that it comes from, would draw a layout evenly.
 */
export interface Layer {
  /** How many stops are behind it. */
  passed: number;
  profiles: PackedProfiles;
  /** For each profile, its first link, as a place in `links`. */
  firstLink: Int32Array;
  links: Int32Array;
  /** For each profile its first tally, and then the number of tallies. */
  firstState: Int32Array;
  /** Each tally's fleet. */
  fleets: Uint16Array;
  /** Each tally's count of the ways to get there. */
  counts: Float64Array;
  /** The steps that it takes to make this layer from the one before. */
  steps: number;
}

/** The layer before the first stop, where nothing is blocked and the whole fleet is left. */
export function firstLayer(clear: PackedProfiles, wholeFleet: number): Layer {
  return {
    passed: 0,
    profiles: clear,
    firstLink: Int32Array.of(NO_LINK),
    links: new Int32Array(0),
    firstState: Int32Array.of(0, 1),
    fleets: Uint16Array.of(wholeFleet),
    counts: Float64Array.of(1),
    steps: 0,
  };
}

/** The memory that a layer takes. */
export function bytesIn({ profiles, firstLink, links, firstState, fleets, counts }: Layer): number {
  return [profiles, firstLink, links, firstState, fleets, counts].reduce(
    (sum, part) => sum + part.byteLength,
    0,
  );
}

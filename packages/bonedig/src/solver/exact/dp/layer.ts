import type { PackedProfiles } from "./profiles.ts";

/** In place of a choice's index: the stage was passed without placing a line. */
export const PASS = -1;
/** In place of a link: there are no more. */
export const NO_LINK = -1;

/** Where a link keeps the profile that it comes from, in the layer before. */
export const SOURCE = 0;
/** Where a link keeps the index of its choice among the stage's, or {@link PASS}. */
export const CHOICE = 1;
/** Where a link keeps the next link to the same profile, or {@link NO_LINK}. */
export const NEXT = 2;
/** How many numbers a link takes. */
export const LINK_SIZE = 3;

/**
 * The states of the dynamic program after some stages. A state is a profile with a fleet, and has a count of the
 * partial layouts that lead to it. Each profile also has a link for each way to reach it from the layer before.
 */
export interface Layer {
  /** How many stages are behind it. */
  passed: number;
  profiles: PackedProfiles;
  /** For each profile, its first link, as an index in `links`. */
  firstLink: Int32Array;
  links: Int32Array;
  /** For each profile its first state, and then the number of states. */
  firstState: Int32Array;
  /** Each state's fleet. */
  fleets: Uint16Array;
  /** Each state's number of partial layouts. */
  counts: Float64Array;
  /** The steps that it takes to make this layer from the one before. */
  steps: number;
}

/** The layer before the first stage, where nothing is blocked and the whole fleet is left. */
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

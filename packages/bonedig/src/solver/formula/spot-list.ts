import type { Numbered } from "../model/site.ts";
import { spotsIn } from "../model/spot.ts";

/** The most lines that the formula can count, and so the most lists. */
export const MOST_LINES = 4;

/** A list's place among those that the formula was given. */
export type ListIndex = Numbered<"list">;

/** A number for each spot in a list, in the list's order. */
export type SpotValues = Float64Array;

/** The spots that some equal lines may lie on. Its arrays have room for every spot, and `count` are in use. */
export interface SpotList {
  /** The yard's size. */
  readonly size: number;
  /** The length of the lines. */
  length: number;
  /** How many lines are to lie on these spots. */
  copies: number;
  count: number;
  readonly spots: Int32Array;
  /** A spot's ways are the layouts that have a line on it. The formula fills them in. */
  readonly ways: SpotValues;
}

/** An empty list for a yard of this size. */
export function newSpotList(size: number): SpotList {
  return {
    size,
    length: 0,
    copies: 0,
    count: 0,
    spots: new Int32Array(spotsIn(size)),
    ways: newSpotValues(size),
  };
}

/** Room for the values of any list on a yard of this size. */
export function newSpotValues(size: number): SpotValues {
  return new Float64Array(spotsIn(size));
}

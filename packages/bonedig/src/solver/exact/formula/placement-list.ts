import type { Branded } from "@digfield/common";
import { placementCount } from "../../model/placement-id.ts";

/** The most lines that the formula can count, and so the most lists. */
export const MAX_FORMULA_LINES = 4;

/** A list's index among those passed to the formula. */
export type ListIndex = Branded<"list">;

/** A number for each placement in a list, in the list's order. */
export type PlacementValues = Float64Array;

/**
 * The placements available to some lines of one length. The arrays can hold every placement, and `count` are in use.
 */
export interface PlacementList {
  /** The yard's size. */
  readonly size: number;
  /** The length of the lines. */
  length: number;
  /** How many lines are to lie on these placements. */
  copies: number;
  count: number;
  readonly placements: Int32Array;
  /** For each placement, the number of layouts that use it. The formula fills these in. */
  readonly layoutCounts: PlacementValues;
}

/** An empty list for a yard of this size. */
export function newPlacementList(size: number): PlacementList {
  return {
    size,
    length: 0,
    copies: 0,
    count: 0,
    placements: new Int32Array(placementCount(size)),
    layoutCounts: newPlacementValues(size),
  };
}

/** Room for the values of any list on a yard of this size. */
export function newPlacementValues(size: number): PlacementValues {
  return new Float64Array(placementCount(size));
}

import { type Budget, effortOf, POSITION_STEPS } from "@digfield/common";
import type { YardView } from "../view.ts";
import { accuracyOf, type YardAccuracy } from "./model/accuracy.ts";
import { constraintsOf, UNDUG } from "./model/constraints.ts";
import { oddsOf } from "./odds.ts";

/**
 * The result of {@link analyze}: each cell's probability of a bone, as plain JSON.
 * @category Solver
 */
export interface YardAnalysis extends YardAccuracy {
  /** The number of layouts that fit the view. It is rounded above 2^53, and is `null` for an estimate. */
  layouts: number | null;
  /** The probability of a bone in each cell, as `bone[row][column]`, with `null` for dug cells. */
  bone: (number | null)[][];
}

/**
 * The options of {@link analyze}.
 * @category Solver
 */
export interface YardAnalysisOptions {
  /**
   * Multiplies the work limit. It must be above 0, and the default is 1. A higher effort makes more positions exact,
   * and estimates more precise. `Infinity` always counts exactly, however long that takes, and throws `limit-exceeded`
   * if the count would need too much memory.
   */
  effort?: number;
}

/**
 * Computes each undug cell's probability of a bone: the fraction of the layouts that fit the view and have a bone
 * there. Use it for a heat map, or as the input to a bot.
 *
 * The result is exact unless the position is too big to count within the work limit. Then it is a Monte Carlo estimate
 * with `exact: false` and an `error`. The same view always returns the same result.
 *
 * Throws `impossible-board` if it finds that no layout fits, `invalid-view` for a value that is not a view, and
 * `invalid-option` for an invalid effort.
 *
 * @example
 * ```ts
 * import { Yard } from "@digfield/bonedig";
 * import { analyze } from "@digfield/bonedig/solver";
 *
 * const { layouts, bone } = analyze(Yard.create().view());
 * console.log(layouts, bone[0][0]?.toFixed(4)); // 205885084 0.0559
 * ```
 * @category Solver
 */
export function analyze(view: YardView, options: YardAnalysisOptions = {}): YardAnalysis {
  return analyzeWithin(view, effortOf(options) * POSITION_STEPS);
}

/** Like {@link analyze}, but the count is limited to `bound` steps, and all the work is charged to `budget`. */
export function analyzeWithin(view: YardView, bound: number, budget?: Budget): YardAnalysis {
  const constraints = constraintsOf(view);
  const { size, cells } = constraints;
  const odds = oddsOf(constraints, bound, budget);
  const { layouts, chances } = odds;
  const bone: (number | null)[][] = [];
  for (let cell = 0; cell < cells.length; ) {
    const row = new Array<number | null>(size);
    const seen = view.cells[bone.length];
    // If lines may not touch, the constraints treat the undug cells around a sunk line as empty.
    for (let column = 0; column < size; column++, cell++)
      row[column] = cells[cell] === UNDUG ? chances[cell] : seen[column] === "undug" ? 0 : null;
    bone.push(row);
  }
  return { ...accuracyOf(odds), layouts, bone };
}

import { effortOf, POSITION_STEPS } from "@digfield/common";
import type { YardView } from "../view.ts";
import { accuracyOf, type YardAccuracy } from "./model/accuracy.ts";
import { constraintsOf, UNDUG } from "./model/constraints.ts";
import { oddsOf } from "./odds.ts";

/**
 * The odds of every cell, as plain JSON.
 * @category Solver
 */
export interface YardAnalysis extends YardAccuracy {
  /** How many layouts fit the view. It is rounded above 2^53, and `null` for an estimate. */
  layouts: number | null;
  /** The chance of a bone in each cell, as `bone[row][column]`, with `null` where the cell is dug. */
  bone: (number | null)[][];
}

/**
 * How hard {@link analyze} works.
 * @category Solver
 */
export interface YardAnalysisOptions {
  /**
   * A multiple of the bound on work, above 0. The default is 1. More makes more positions exact, and estimates closer.
   * `Infinity` means exact, however long that takes, or `limit-exceeded` if memory could not hold the count.
   */
  effort?: number;
}

/**
 * Works out each undug cell's chance of a bone: the share of all layouts that fit the view and have one there.
 * A position too big to count gets an estimate, which is the same every time. Throws `impossible-board` on finding
 * that no layout fits, `invalid-view` for a value that is not a view, and `invalid-option` for a wrong effort.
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
  const constraints = constraintsOf(view);
  const { size, cells } = constraints;
  const effort = effortOf(options);
  const odds = oddsOf(constraints, effort * POSITION_STEPS);
  const { layouts, chances } = odds;
  const bone: (number | null)[][] = [];
  for (let cell = 0; cell < cells.length; ) {
    const row = new Array<number | null>(size);
    const seen = view.cells[bone.length];
    // The site counts the undug cells around a sunk line as empty, if lines may not touch.
    for (let column = 0; column < size; column++, cell++)
      row[column] = cells[cell] === UNDUG ? chances[cell] : seen[column] === "undug" ? 0 : null;
    bone.push(row);
  }
  return { ...accuracyOf(odds), layouts, bone };
}

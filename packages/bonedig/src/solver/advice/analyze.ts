import { POSITION_STEPS } from "@digfield/grid/internal";
import type { YardView } from "../../view.ts";
import { siteOf, UNDUG } from "../model/site.ts";
import { oddsOf } from "../odds/odds.ts";

/**
 * The odds of every cell, as plain JSON.
 * @category Solver
 */
export interface YardAnalysis {
  /** Whether every layout was counted. If not, the chances are estimates. A 0 or a 1 is a proof either way. */
  exact: boolean;
  /** How many layouts fit the view. It is rounded above 2^53, and `null` for an estimate. */
  layouts: number | null;
  /** The chance of a bone in each cell, as `bone[row][column]`, with `null` where the cell is dug. */
  bone: (number | null)[][];
}

/**
 * Works out each undug cell's chance of a bone: the share of all layouts that fit the view and have one there.
 * A position too big to count gets an estimate. Throws `impossible-board` on finding that no layout fits, and
 * `invalid-view` for a value that is not a view.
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
export function analyze(view: YardView): YardAnalysis {
  const site = siteOf(view);
  const { size, cells } = site;
  const { layouts, chances } = oddsOf(site, { steps: POSITION_STEPS });
  const bone: (number | null)[][] = [];
  for (let cell = 0; cell < cells.length; ) {
    const row = new Array<number | null>(size);
    for (let column = 0; column < size; column++, cell++)
      row[column] = cells[cell] === UNDUG ? chances[cell] : null;
    bone.push(row);
  }
  return { exact: layouts !== null, layouts, bone };
}

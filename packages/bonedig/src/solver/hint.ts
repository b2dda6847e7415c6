import { mustBe, POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { YardView } from "../view.ts";
import { bestDig, digFor } from "./advice/best-dig.ts";
import { accuracyOf, type YardAccuracy } from "./model/accuracy.ts";
import { bonesLeft, constraintsOf, positionOf } from "./model/constraints.ts";
import { oddsOf } from "./odds.ts";
import { hintText } from "./text/hint.ts";
import { vocabularyOf } from "./text/vocabulary.ts";

/**
 * Where to dig next, as plain JSON.
 * @category Solver
 */
export interface YardHint extends YardAccuracy {
  /** The cell to dig. */
  position: Position;
  /** Its chance of a bone, as {@link analyze} gives it. */
  chance: number;
  /** The advice in a player's words, with rows and columns counted from 1. */
  text: string;
}

/**
 * Suggests the dig that looks best for finishing soon, or gives `undefined` once every bone is found. That is not always
 * the likeliest cell, as a steady pattern finds the short lines sooner. It throws what {@link analyze} throws.
 *
 * @param options - There are none. Anything here is an error, so that no option is ignored.
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 * import { hint } from "@digfield/bonedig/solver";
 *
 * console.log(hint(parseView("lines: 2\nX..\no..\n..."))?.position); // { row: 0, column: 1 }
 * ```
 * @category Solver
 */
export function hint(view: YardView, options?: undefined): YardHint | undefined {
  if (options !== undefined) throw mustBe("The options", "left out, as a yard's hint has none", options);
  const constraints = constraintsOf(view);
  const odds = oddsOf(constraints, POSITION_STEPS);
  if (bonesLeft(constraints) === 0) return undefined;
  const { chances } = odds;
  const cell = digFor(constraints, odds);
  const bestChance = chances[bestDig(constraints, chances)];
  const advice = { position: positionOf(constraints, cell), chance: chances[cell], ...accuracyOf(odds) };
  return { ...advice, text: hintText({ ...advice, bestChance }, vocabularyOf(constraints)) };
}

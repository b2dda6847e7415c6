import { mustBe, POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { YardView } from "../view.ts";
import { bestDig, digFor } from "./advice/best-dig.ts";
import { accuracyOf, type YardAccuracy } from "./model/accuracy.ts";
import { bonesLeft, constraintsOf, positionOf } from "./model/constraints.ts";
import { ROUNDING } from "./model/odds.ts";
import { oddsOf } from "./odds.ts";
import { hintText } from "./text/hint.ts";
import { vocabularyOf } from "./text/vocabulary.ts";

/**
 * The result of {@link hint}: where to dig next, as plain JSON.
 * @category Solver
 */
export interface YardHint extends YardAccuracy {
  /** The cell to dig. */
  position: Position;
  /** Its probability of a bone, as {@link analyze} returns it. */
  chance: number;
  /** The highest probability of any cell. It is above `chance` if the hint prefers a dig that narrows the search more. */
  bestChance: number;
  /** The advice as text for the player, with rows and columns counted from 1. */
  text: string;
}

/**
 * Suggests the dig that looks best for winning in few digs. Returns `undefined` once every bone is found.
 *
 * A certain bone always comes first. Otherwise the suggestion is not always the likeliest cell, because a regular
 * pattern finds the short lines sooner. The same view always returns the same hint.
 *
 * Throws `impossible-board` if it finds that no layout fits, and `invalid-view` for a value that is not a view.
 *
 * @param options - A yard's hint has no options. Passing any throws `invalid-option`, so that none is silently ignored.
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
  const chance = chances[cell];
  const highest = chances[bestDig(constraints, chances)];
  const bestChance = chance >= highest * (1 - ROUNDING) ? chance : highest;
  const advice = { position: positionOf(constraints, cell), chance, bestChance, ...accuracyOf(odds) };
  // A spread that is followed by new properties is slow in V8, so the text is assigned.
  return Object.assign(advice, { text: hintText(advice, vocabularyOf(constraints)) });
}

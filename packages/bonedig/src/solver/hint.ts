import { checkChoice, checkOptions, POSITION_STEPS, seedText } from "@digfield/common";
import type { Position, Seed } from "@digfield/grid";
import type { YardView } from "../view.ts";
import { bestDig, digFor } from "./advice/best-dig.ts";
import { digByTactics, type YardTactic } from "./advice/tactics.ts";
import { accuracyOf, type YardAccuracy } from "./model/accuracy.ts";
import { bonesLeft, constraintsOf, positionOf } from "./model/constraints.ts";
import { ROUNDING } from "./model/odds.ts";
import { oddsOf } from "./odds.ts";
import { hintText } from "./text/hint.ts";
import { tacticText } from "./text/tactic.ts";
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
  /**
   * The highest probability of any cell, if that is above `chance`. A hard hint accepts a lower one for a dig that
   * narrows the search more.
   */
  bestChance?: number;
  /** The advice as text for the player, with rows and columns counted from 1. */
  text: string;
  /** The rule of thumb that chose the cell. Present only at the easy and medium levels. */
  tactic?: YardTactic;
}

/**
 * The options of {@link hint}.
 * @category Solver
 */
export interface YardHintOptions {
  /**
   * How well to play. `easy` digs at random, and around what it has found. `medium` hunts on a checkerboard, and follows
   * a line to its ends. `hard`, the default, uses the odds of every cell.
   */
  level?: "easy" | "medium" | "hard";
  /**
   * Makes the random choices of `easy` and `medium` reproducible. One seed can serve a whole game. The default is a new
   * random seed. `hard` makes no random choice.
   */
  seed?: Seed;
}

/**
 * Suggests the dig that looks best for winning in few digs. Returns `undefined` once every bone is found.
 *
 * A certain bone always comes first. Otherwise the suggestion is not always the likeliest cell, because a regular
 * pattern finds the short lines sooner. The same view always returns the same hint.
 *
 * With a `level` of `easy` or `medium` it plays as a weaker opponent would, and still states the cell's true chance.
 *
 * Throws `impossible-board` if it finds that no layout fits, and `invalid-view` for a value that is not a view.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 * import { hint } from "@digfield/bonedig/solver";
 *
 * console.log(hint(parseView("lines: 2\nX..\no..\n..."))?.position); // { row: 0, column: 1 }
 * ```
 * @category Solver
 */
export function hint(view: YardView, options: YardHintOptions = {}): YardHint | undefined {
  checkOptions(options, ["level", "seed"]);
  const { level = "hard" } = options;
  checkChoice("level", level, ["easy", "medium", "hard"]);
  const seed = options.seed === undefined ? undefined : seedText(options.seed);
  const constraints = constraintsOf(view);
  const odds = oddsOf(constraints, POSITION_STEPS);
  if (bonesLeft(constraints) === 0) return undefined;
  const { chances } = odds;
  const weaker = level === "hard" ? undefined : digByTactics(constraints, level, seed);
  const cell = weaker?.cell ?? digFor(constraints, odds);
  const chance = chances[cell];
  const highest = chances[bestDig(constraints, chances)];
  const likelier = chance >= highest * (1 - ROUNDING) ? undefined : { bestChance: highest };
  const advice = { position: positionOf(constraints, cell), chance, ...likelier, ...accuracyOf(odds) };
  const words = vocabularyOf(constraints);
  if (weaker) return { ...advice, tactic: weaker.tactic, text: tacticText(advice, weaker.tactic, words) };
  // A spread that is followed by new properties is slow in V8, so the text is assigned.
  return Object.assign(advice, { text: hintText(advice, words) });
}

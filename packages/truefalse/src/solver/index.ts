/**
 * Exact odds, explained hints, reviews and no-guess boards for True/False, and so for classic Minesweeper.
 * @module @digfield/truefalse/solver
 */
import { provideNoGuessDealer } from "../first-reveal.ts";
import { dealNoGuess } from "./deal/classic.ts";

// This is the package's one side effect, and `sideEffects` in package.json keeps bundlers from dropping it.
provideNoGuessDealer(dealNoGuess);

export {
  Cell,
  type CellView,
  type Content,
  type Difficulty,
  Field,
  type FieldMove,
  type FieldOptions,
  type FieldView,
  type FirstClick,
  type Level,
  type MoveKind,
  type PlayedMove,
  type SavedField,
} from "../index.ts";
export type { MoveReview, Verdict } from "./advice/move-review.ts";
export { analyze, type FieldAnalysis } from "./analyze.ts";
export { autoplay } from "./autoplay.ts";
export { type FieldHint, type GuessOptions, hint } from "./hint.ts";
export { createNoGuess, type NoGuessOptions } from "./no-guess.ts";
export type {
  CellReason,
  Clue,
  ClueReason,
  CountReason,
  GroupReason,
  OverlapReason,
  Reason,
} from "./proof/reason.ts";
export { type Step, type Substep, TECHNIQUES, type Technique } from "./proof/step.ts";
export { type FieldReview, review } from "./review.ts";
export { type FieldSampleOptions, sample } from "./sample.ts";
export { type Solution, solve } from "./solve.ts";

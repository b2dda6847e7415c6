/**
 * The solver for True/False and classic Minesweeper: exact probabilities, explained hints, game reviews, and no-guess
 * boards of a chosen grade.
 * @module @digfield/truefalse/solver
 */
export * from "../game-exports.ts";
export { TECHNIQUES } from "../technique.ts";
export type { GuessReason } from "./advice/guess-reason.ts";
export type { GuessCounts, MoveReview, Verdict } from "./advice/move-review.ts";
export { analyze, type FieldAnalysis } from "./analyze.ts";
export { autoplay } from "./autoplay.ts";
export { type FieldClash, findClash } from "./clash.ts";
export { type FieldHint, type GuessOptions, hint } from "./hint.ts";
export { createNoGuess, load, type NoGuessOptions } from "./no-guess.ts";
export type {
  CellReason,
  Clue,
  ClueReason,
  CountReason,
  GroupReason,
  OverlapReason,
  Reason,
} from "./proof/reason.ts";
export type { Step, Substep } from "./proof/step.ts";
export { type FieldReview, review } from "./review.ts";
export { type FieldSampleOptions, sample } from "./sample.ts";
export { type Solution, solve } from "./solve.ts";

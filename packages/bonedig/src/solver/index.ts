// The public functions are in files of their own names, and odds.ts chooses between exact odds and an estimate. Each
// folder is named for what it returns. docs/methods/yard-odds.md and yard-hints.md explain the methods.
//
// - model: the view as the solver reads it
// - exact: exact odds, by search and formula or by dynamic programming
// - estimate: Monte Carlo estimates of the odds
// - sample: uniform random layouts
// - advice: the choice of a dig and the verdict on one, as data
// - text: sentences

/**
 * The solver for BoneDig and Battleship: probabilities, hints, reviews, random samples and automatic play. It uses only
 * what the player can see.
 *
 * A cell's chance is the fraction of the layouts that fit the view and have a bone there. Work is limited by a count of
 * steps and not by time, so every machine returns the same answer. Past the limit the answer is an estimate with a
 * stated error.
 * @module @digfield/bonedig/solver
 */
export * from "../game-exports.ts";
export type { DigReview } from "./advice/judge.ts";
export type { YardTactic } from "./advice/tactics.ts";
export type { DigTally } from "./advice/tally.ts";
export { analyze, type YardAnalysis, type YardAnalysisOptions } from "./analyze.ts";
export { autoplay, type YardAutoplayOptions } from "./autoplay.ts";
export { findClash, type YardClash } from "./clash.ts";
export { hint, type YardHint, type YardHintOptions } from "./hint.ts";
export type { YardAccuracy } from "./model/accuracy.ts";
export { review, type YardReview } from "./review.ts";
export { sample, type YardSampleOptions } from "./sample.ts";

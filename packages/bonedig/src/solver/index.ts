// The folders, in the order that a call goes through them. docs/solvers.md works an example.
//
// model/    the site, and its cells, kinds and spots
// odds/     exact chances from counts, or else an estimate
// search/   lays lines until the formula can count the rest, and keeps the ledger
// formula/  counts up to four lines, with sheets and frames
// sample/   walks among the layouts at random, for an estimate
// hunt/     what a dig is worth for finding the lines that are still loose
// draw/     draws layouts evenly, as playable games
// advice/   the public functions, and the choice of a dig
// words/    sentences

/**
 * BoneDig's odds, hints and reviews, worked out from what the player can see.
 *
 * A cell's chance is the share of all fitting layouts with a bone there. A search lays lines over the found
 * bones in every way that it can, and the last four lines are counted by a formula, without being listed. The
 * work is bounded by a count of steps, and past the bound the answer is sampled, and states its error.
 * @module @digfield/bonedig/solver
 */
export {
  type Line,
  type PlotView,
  type SavedYard,
  Yard,
  type YardMove,
  type YardOptions,
  type YardView,
} from "../index.ts";
export type { DigReview } from "./advice/judge.ts";
export { analyze, type YardAnalysis, type YardAnalysisOptions } from "./analyze.ts";
export { autoplay, type YardAutoplayOptions } from "./autoplay.ts";
export { hint, type YardHint } from "./hint.ts";
export type { YardAccuracy } from "./model/accuracy.ts";
export { review, type YardReview } from "./review.ts";
export { sample, type YardSampleOptions } from "./sample.ts";

/**
 * The engine for classic Minesweeper and for True/False, a variant with treasure in which each clue counts both
 * false-flags and true-flags.
 *
 * Start with {@link Field.create}, and draw {@link Field.view}. Hints and probabilities are in
 * `@digfield/truefalse/solver`. The API uses True/False's terms in both games: a mine is a **false-flag**, and the
 * player's flag is a **mark**.
 * @module @digfield/truefalse
 */
export {
  DigfieldError,
  type ErrorCode,
  Grid,
  type Move,
  type Position,
  type Seed,
  type Shape,
} from "@digfield/grid";
export { LEVELS } from "./classic.ts";
export * from "./game-exports.ts";
export { type Measures, measure } from "./measure/measure.ts";
export { centre, DIFFICULTIES, MAX_SIDE, MIN_SIDE } from "./options.ts";
export { formatCell, formatView, parseView } from "./text/view-text.ts";
export { type Tally, tally } from "./view.ts";

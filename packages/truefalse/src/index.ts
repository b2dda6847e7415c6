/**
 * The rules of True/False: Minesweeper with treasure, where each clue counts false-flags and true-flags. Classic
 * Minesweeper is an option.
 * @module @digfield/truefalse
 */
export {
  DigfieldError,
  type ErrorCode,
  Grid,
  type Move,
  type Position,
  type Seed,
} from "@digfield/grid";
export { Cell, type Content } from "./cell.ts";
export { type FirstClick, LEVELS, type Level } from "./classic.ts";
export { Field, type FieldMove } from "./field.ts";
export { type Measures, measure } from "./measure.ts";
export { centre, DIFFICULTIES, type Difficulty, type FieldOptions, MAX_SIDE, MIN_SIDE } from "./options.ts";
export type { MoveKind } from "./rules.ts";
export type { PlayedMove, SavedField } from "./save.ts";
export type { Technique } from "./technique.ts";
export { formatCell, formatView, parseView } from "./text.ts";
export { type CellView, type FieldView, type Tally, tally } from "./view.ts";

/**
 * Reads the replays, boards and positions of other Minesweeper programs, and writes their boards.
 * @module @digfield/truefalse/formats
 */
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
export type { Technique } from "../technique.ts";
export { WRITABLE_FORMATS, type WritableFormat, write } from "./boards/write.ts";
export { type ReadOptions, read } from "./read.ts";
export type { Clicks, Reading } from "./reading.ts";

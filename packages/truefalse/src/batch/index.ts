/**
 * Many games of True/False, or of Minesweeper, at once, for bots and learning agents.
 * @module @digfield/truefalse/batch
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
  type Technique,
} from "../index.ts";
export { Batch } from "./batch.ts";

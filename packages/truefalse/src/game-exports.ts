// What every entry of the package exports: `Field`, and the types that its signatures mention.
export { Cell, type Content } from "./cell.ts";
export type { FirstClick, Level } from "./classic.ts";
export { Field, type FieldMove } from "./field.ts";
export type { MoveKind, PlayedMove } from "./move.ts";
export type {
  BaseFieldOptions,
  DifficultyOptions,
  FieldOptions,
  FlagCountOptions,
  LevelOptions,
  MineCountOptions,
  MinesweeperOptions,
} from "./options.ts";
export type { SavedField } from "./save.ts";
export type { Difficulty } from "./setup.ts";
export type { Technique } from "./technique.ts";
export type { CellView, FieldView } from "./view.ts";

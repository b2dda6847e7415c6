/**
 * What any grid game needs: an immutable board, seeded randomness, move results and boards as text.
 * @module @digfield/grid
 */

export type { Position } from "@digfield/common";
export {
  DigfieldError,
  type ErrorCode,
  formatColumn,
  formatLettered,
  formatPosition,
  parseLettered,
  printable,
  randomSeed,
  type Seed,
} from "@digfield/common";
export { formatBoard } from "./format-board.ts";
export { formatChance } from "./format-chance.ts";
export { Grid } from "./grid.ts";
export { accept, type Move, refuse } from "./move.ts";
export type { Notation } from "./notation.ts";
export { type ParsedBoard, parseBoard } from "./parse-board.ts";
export { Random } from "./random.ts";

/**
 * Primitives for any grid game: positions, an immutable 2D grid, shapes, seeded randomness, move results, errors and
 * boards as text.
 * @module @digfield/grid
 */
export {
  DigfieldError,
  type ErrorCode,
  formatColumn,
  formatLettered,
  formatPosition,
  type Position,
  parseLettered,
  printable,
  randomSeed,
  type Seed,
} from "@digfield/common";
export { formatBoard } from "./format-board.ts";
export { formatChance } from "./format-chance.ts";
export { Grid } from "./grid.ts";
export { accept, type Move, refuse } from "./move.ts";
export { NeighbourTable } from "./neighbour-table.ts";
export type { Notation } from "./notation.ts";
export { type ParsedBoard, parseBoard } from "./parse-board.ts";
export { Random } from "./random.ts";
export type { Shape } from "./shape.ts";

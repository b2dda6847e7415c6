/**
 * What any grid game needs: an immutable board, seeded randomness, move results and boards as text.
 * @module @digfield/grid
 */
export { DigfieldError, type ErrorCode, printable } from "./error.ts";
export { formatBoard } from "./format-board.ts";
export { formatChance } from "./format-chance.ts";
export { Grid } from "./grid.ts";
export { formatColumn, formatLettered, parseLettered } from "./lettered.ts";
export { accept, type Move, refuse } from "./move.ts";
export type { Position } from "./position.ts";
export { Random } from "./random.ts";
export { randomSeed, type Seed } from "./seed.ts";
export type { Notation } from "./text/notation.ts";
export { type ParsedBoard, parseBoard } from "./text/parse-board.ts";
export { formatPosition } from "./words.ts";

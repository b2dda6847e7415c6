/**
 * Reads a Minesweeper position from a screenshot of another program.
 * @module @digfield/truefalse/picture
 */
export { DigfieldError, type ErrorCode, type Position } from "@digfield/grid";
export { type Bounds, MAX_PIXELS, type Pixels } from "./pixels.ts";
export { type PictureCell, type PictureReading, readPicture } from "./read.ts";

/**
 * Reads the replays, boards and positions of other Minesweeper programs, and writes boards and replays for them.
 * @module @digfield/truefalse/formats
 */
export * from "../game-exports.ts";
export { WRITABLE_FORMATS, type WritableFormat, write } from "./boards/write.ts";
export { type PictureFormat, pictureFormatOf } from "./picture-format.ts";
export { type ReadOptions, read } from "./read.ts";
export type { Clicks, Reading } from "./reading.ts";
export { type ReplayOptions, writeReplay } from "./replays/write.ts";

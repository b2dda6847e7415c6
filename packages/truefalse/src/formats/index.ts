/**
 * Reads the replays, boards and positions of other Minesweeper programs.
 * @module @digfield/truefalse/formats
 */
export { type ReadOptions, read } from "./read.ts";
export type { Clicks, Reading } from "./reading.ts";

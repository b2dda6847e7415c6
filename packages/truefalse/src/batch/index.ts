/**
 * Many games of True/False, or of Minesweeper, at once, for bots and learning agents.
 * @module @digfield/truefalse/batch
 */
export * from "../game-exports.ts";
export { Batch } from "./batch.ts";

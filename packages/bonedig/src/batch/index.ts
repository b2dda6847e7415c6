/**
 * Many games of BoneDig, or of Battleship, at once, for bots and learning agents.
 * @module @digfield/bonedig/batch
 */
export * from "../game-exports.ts";
export { Batch } from "./batch.ts";

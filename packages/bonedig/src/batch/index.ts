/**
 * Many games of BoneDig, or of Battleship, at once, for bots and learning agents.
 * @module @digfield/bonedig/batch
 */
export {
  type Line,
  type PlotView,
  type SavedYard,
  Yard,
  type YardMove,
  type YardOptions,
  type YardView,
} from "../index.ts";
export { Batch } from "./batch.ts";

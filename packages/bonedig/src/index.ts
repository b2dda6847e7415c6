/**
 * The rules of BoneDig: a dog has buried lines of bones, and the player digs until all are found.
 * @module @digfield/bonedig
 */
export {
  DigfieldError,
  type ErrorCode,
  Grid,
  type Move,
  type Position,
  type Seed,
} from "@digfield/grid";
export { YARD_SIZE, type YardOptions } from "./options.ts";
export { formatCell, formatView, parseView } from "./text.ts";
export type { PlotView, YardView } from "./view.ts";
export { type SavedYard, Yard, type YardMove } from "./yard.ts";

/**
 * The rules of BoneDig: a dog has buried lines of bones, and the player digs until all are found. With two
 * more rules, the same yard is Battleship.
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
export { FLEETS } from "./fleets.ts";
export * from "./game-exports.ts";
export { YARD_SIZE } from "./options.ts";
export { formatCell, formatView } from "./text/format.ts";
export { parseView, readView } from "./text/parse.ts";

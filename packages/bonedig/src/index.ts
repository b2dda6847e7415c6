/**
 * The engine for Battleship and for BoneDig, in which a dog has buried lines of bones and the player digs until all are
 * found.
 *
 * Start with {@link Yard.create}, and pass it one of the {@link FLEETS} for Battleship. Hints and probabilities are in
 * `@digfield/bonedig/solver`. The API uses BoneDig's terms in both games: a shot is a **dig**, a hit is a **bone**, and
 * a ship is a **line**.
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
export { checkLines, type LineFault } from "./check-lines.ts";
export { FLEETS } from "./fleets.ts";
export * from "./game-exports.ts";
export { YARD_SIZE } from "./options.ts";
export { formatCell, formatView } from "./text/format.ts";
export { parseView, readView } from "./text/parse.ts";

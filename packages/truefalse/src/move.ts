import type { Position } from "@digfield/grid";

/**
 * The three things that a player can do to a cell.
 * @category Game
 */
export type MoveKind = "reveal" | "mark" | "chord";

/**
 * A move in a game's history.
 * @category Game
 */
export interface PlayedMove {
  /** The kind of move. */
  kind: MoveKind;
  /** The cell that was played. */
  position: Position;
}

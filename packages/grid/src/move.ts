import type { Position } from "@digfield/common";
import { checkType, mustBe } from "@digfield/common";

/**
 * The result of a move. `game` is always the game to continue with: a new one if the move was made, and the same one
 * if the rules refused it.
 * @category Moves
 */
export type Move<Game, Reason extends string> =
  | {
      /** The move was made. */
      ok: true;
      /** The game after the move. */
      game: Game;
      /** The positions of the cells that the move changed. */
      changed: Position[];
    }
  | {
      /** The move was refused. */
      ok: false;
      /** The unchanged game. */
      game: Game;
      /** Why it was refused. */
      reason: Reason;
    };

/**
 * Returns the result of a move that was made, for a game of your own.
 * @category Moves
 */
export function accept<Game>(game: Game, changed: Position[]): Move<Game, never> {
  if (!Array.isArray(changed)) throw mustBe("changed", "an array of positions", changed);
  return { ok: true, game, changed };
}

/**
 * Returns the result of a move that was refused, for a game of your own.
 * @category Moves
 */
export function refuse<Game, Reason extends string>(game: Game, reason: Reason): Move<Game, Reason> {
  checkType("The reason", reason, "string");
  return { ok: false, game, reason };
}

import type { Position } from "@digfield/common";
import { checkType, mustBe } from "@digfield/common";

/**
 * The result of a move. `game` is always the game to carry on with: a new one after an accepted move,
 * and the same one after a refused move.
 * @category Moves
 */
export type Move<Game, Reason extends string> =
  | {
      /** The move was made. */
      ok: true;
      /** The game after the move. */
      game: Game;
      /** Each cell that looks different now. */
      changed: Position[];
    }
  | {
      /** The move was refused. */
      ok: false;
      /** The game, as it was. */
      game: Game;
      /** Why it was refused. */
      reason: Reason;
    };

/**
 * The result of a move that was made.
 * @category Moves
 */
export function accept<Game>(game: Game, changed: Position[]): Move<Game, never> {
  if (!Array.isArray(changed)) throw mustBe("changed", "an array of positions", changed);
  return { ok: true, game, changed };
}

/**
 * The result of a move that was refused.
 * @category Moves
 */
export function refuse<Game, Reason extends string>(game: Game, reason: Reason): Move<Game, Reason> {
  checkType("The reason", reason, "string");
  return { ok: false, game, reason };
}

import { mustBe } from "@digfield/grid/internal";
import { Field } from "../field.ts";
import { judgeMoves, type MoveReview } from "./advice/judge.ts";
import { withWorkspace } from "./count/workspace.ts";
import { puzzleOf } from "./model/puzzle.ts";
import { moveText, summaryText } from "./words/review.ts";

/**
 * A whole game, judged, as plain JSON.
 * @category Solver
 */
export interface FieldReview {
  /** One entry for each of the game's moves, oldest first. */
  moves: MoveReview[];
  /** How the game went. After a loss, it says whether that was bad luck. */
  summary: string;
}

/**
 * Judges each move of a game by what could be known when it was made.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 * import { review } from "@digfield/truefalse/solver";
 *
 * const { game } = Field.fromLayout(["F...", "...."]).reveal({ row: 0, column: 0 });
 * console.log(review(game).summary); // Bad luck: …
 * ```
 * @category Solver
 */
export function review(game: Field): FieldReview {
  if (typeof game?.save !== "function" || typeof game.reveal !== "function")
    throw mustBe("The game", "a Field", game);
  const save = game.save();
  const start = Field.load({ ...save, moves: [] });
  const { numbering } = puzzleOf(start.view());
  const judged = withWorkspace(numbering, (workspace) => judgeMoves(workspace, numbering, start, save.moves));
  const moves = judged.map((move) => ({ ...move, text: moveText(move) }));
  return { moves, summary: summaryText(game.status, moves) };
}

import { mustBe } from "@digfield/grid/internal";
import { Field } from "../field.ts";
import { judgeMoves, type MoveReview } from "./advice/judge.ts";
import { withWorkspace } from "./count/workspace.ts";
import { puzzleOf } from "./model/puzzle.ts";
import { firstRevealText, moveText, summaryText } from "./words/review.ts";
import { termsOf } from "./words/terms.ts";

/**
 * A whole game, judged, as plain JSON.
 * @category Solver
 */
export interface FieldReview {
  /** One entry for each of the game's moves, oldest first. */
  moves: MoveReview[];
  /** How the game went. After a loss, it says whether that was bad luck. */
  summary: string;
  /** The chance of surviving all the risks that were taken and survived. It is 1 if there were none. */
  luck: number;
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
  const puzzle = puzzleOf(start.view());
  const { numbering } = puzzle;
  const judged = withWorkspace(numbering, (workspace) => judgeMoves(workspace, numbering, start, save.moves));
  const terms = termsOf(puzzle);
  const moves = judged.map((move) => ({ ...move, text: moveText(move, terms) }));
  // The view does not show that a first reveal is protected, but the player knew it.
  const first = moves.find(({ kind }) => kind === "reveal");
  if (first && save.dealtFor && save.firstClick !== "any") {
    Object.assign(first, {
      verdict: "safe",
      risk: 0,
      exact: true,
      better: null,
      text: firstRevealText(first.position),
    });
  }
  const survived = game.status === "lost" ? moves.slice(0, -1) : moves;
  const luck = survived.reduce(
    (chance, { kind, risk }) => (kind === "mark" ? chance : chance * (1 - risk)),
    1,
  );
  return { moves, summary: summaryText(game.status, moves), luck };
}

import { checkGame } from "@digfield/common";
import type { Field } from "../field.ts";
import { judgeMoves } from "./advice/judge.ts";
import { countGuesses, type GuessCounts, type Judgement, type MoveReview } from "./advice/move-review.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { puzzleOf } from "./model/puzzle.ts";
import { moveText, type ReviewTerms, summaryText } from "./text/review.ts";
import { termsOf } from "./text/terms.ts";

/**
 * The review of a whole game, as plain JSON.
 * @category Solver
 */
export interface FieldReview {
  /** One entry for each of the game's moves, oldest first. */
  moves: MoveReview[];
  /** A summary in English: the guesses, the luck, and whether a loss could have been avoided. */
  summary: string;
  /**
   * The probability of surviving all the guesses that the player did survive. It is 1 if there were none. It is also 1
   * on a no-guess board, where the layouts are not equally likely, so the risks are not probabilities.
   */
  luck: number;
  /** Whether the game was in progress, won or lost. */
  status: Field["status"];
  /** The guesses that the player survived, by kind. A losing move is not among them. */
  guesses: GuessCounts;
}

/**
 * Reviews each move of a game, using only what the player could see when it was made.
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
  checkGame(game, "Field", ["save", "reveal"]);
  const view = game.view();
  const puzzle = puzzleOf(view);
  const { table } = puzzle;
  const judged = withWorkspace(table, (workspace) => judgeMoves(workspace, table, game));
  const terms = { ...termsOf(puzzle), noGuess: view.noGuess === true };
  const survived = judged.filter(({ kind, risk, loss }) => kind !== "mark" && risk > 0 && !loss);
  // Thousands of guesses would underflow to 0, which would mean that the game was impossible.
  const survival = survived.reduce((chance, { risk }) => Math.max(chance * (1 - risk), Number.MIN_VALUE), 1);
  const luck = view.noGuess ? 1 : survival;
  const moves = judged.map((move) => reviewOf(move, terms));
  const { status } = game;
  const guesses = countGuesses(survived);
  return { moves, summary: summaryText({ moves, luck, status, guesses }, terms), luck, status, guesses };
}

function reviewOf(judgement: Judgement, terms: ReviewTerms): MoveReview {
  const { kind, loss } = judgement;
  const culprits = loss && kind === "chord" ? [...loss.wrongMarks, ...loss.hit] : [];
  return Object.assign(judgement, { culprits, text: moveText(judgement, terms) });
}

// A match's hints, solutions and reviews, in the words of its catalogue. A worker has no catalogue, so the answers that
// an app passes to a `Table` are phrased here too.
import { DigfieldError } from "@digfield/grid";
import type { FieldView } from "@digfield/truefalse";
import type { Hint, Review, WorkedSolution } from "./engines/engine.ts";
import { phraseSteps } from "./engines/field.ts";
import { resultError } from "./games/own/errors.ts";
import { seenOf } from "./games/rules.ts";
import { solver as english } from "./locales/en/solver.ts";
import type { MatchState } from "./match-state.ts";

/** Returns the best move, or `undefined` if the game is over or has no hints. */
export function hintOf(state: MatchState): Hint | undefined {
  const { definition, board, messages } = state;
  // An engine's solver also reports a finished position that no layout fits.
  if (!definition.engine && board.status !== "playing") return undefined;
  const hint = definition.hint?.(seenOf(definition, board), messages) as Hint | undefined;
  return hint && phrasedHint(state, hint);
}

export function reviewOf(state: MatchState): Review {
  const { definition, board, messages, played } = state;
  const { review, boards, game } = definition;
  if (!review) throw lacking(state, "review");
  const answer = review(boards.stateOf(board), boards.turns(board), messages) as Review;
  if (answer.moves.length !== played)
    throw resultError(game.name, "review", `an entry for each of the ${played} moves`, answer.moves.length);
  return phrasedReview(state, answer);
}

/** Returns the error for a call that needs something which the game's definition lacks. */
export function lacking({ definition }: Pick<MatchState, "definition">, what: string): DigfieldError {
  return new DigfieldError("invalid-option", `${definition.game.title} has no ${what}.`);
}

export function phrasedHint({ definition: { engine }, board, messages }: MatchState, hint: Hint): Hint {
  return engine && messages.solver !== english ? engine.phraseHint(hint, board.view(), messages) : hint;
}

export function phrasedReview(
  { definition: { engine }, board, messages }: MatchState,
  review: Review,
): Review {
  return engine && messages.solver !== english ? engine.phraseReview(review, board.view(), messages) : review;
}

export function phrasedSolution({ board, messages }: MatchState, solution: WorkedSolution): WorkedSolution {
  if (messages.solver === english) return solution;
  return { ...solution, steps: phraseSteps(solution.steps, board.view() as FieldView, messages) };
}

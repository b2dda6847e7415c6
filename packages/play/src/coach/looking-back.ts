// Earlier positions of a match, with what there is to say of each.
import type { Review } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import type { Lesson } from "./lesson.ts";

/** The coach has nothing to say or to point at. */
export const NO_LESSON: Lesson = { message: "", lights: [] };

export function numbered(move: number, match: Match): string {
  return `Move ${move} of ${match.played}.`;
}

/** The position after so many moves, reached from one `near` it. In a review, its lesson is on the next move. */
export function lookBack(
  match: Match,
  near: Match,
  played: number,
  review?: Review,
): { shown: Match; lesson: Lesson; said?: string } {
  // A seek to where a match stands gives that match, whose narration may be of an undo.
  const sought = (played === near.played ? near.undo() : near).seek(played);
  const shown = played === match.played ? match : sought;
  if (!review) {
    const message =
      played === 0 ? "This is the start of the game." : `${numbered(played, match)} ${sought.narration()}`;
    return { shown, lesson: NO_LESSON, said: message };
  }
  const move = review.moves[played];
  const lights = stateOf(match).definition.engine.reviewLights(move);
  return { shown, lesson: { message: `${numbered(played + 1, match)} ${move.text}`, lights } };
}

import { type Coaching, ODDS_NAMES, stepOf } from "./coach.ts";
import type { Match } from "./match.ts";
import type { Commands } from "./menus.ts";
import type { Action } from "./popups.ts";

/** The rows of buttons beside the board. A review has as many as a game, so that none goes from under the focus. */
export function toolsOf(match: Match, coaching: Coaching, commands: Commands): Action[][] {
  const { review, odds } = coaching;
  const step = stepOf(coaching);
  const first: Action[] = review
    ? [
        { label: "Previous", disabled: step === 0, run: () => commands.stepReview(-1) },
        { label: "Next", disabled: step === review.lessons.length - 1, run: () => commands.stepReview(1) },
        { label: "End review", run: () => commands.endReview() },
      ]
    : [
        { label: "New game", run: () => commands.newGame() },
        { label: "Undo", disabled: match.moveCount === 0, run: () => commands.undo() },
        coachAction(match, commands),
      ];
  const second = match.oddsKinds.map((kind) => ({
    label: ODDS_NAMES[kind],
    pressed: kind === odds,
    run: () => commands.showOdds(kind === odds ? undefined : kind),
  }));
  return [first, second];
}

/** A hint while the game is on, and its review afterwards. */
export function coachAction({ status, moveCount }: Match, commands: Commands): Action & { key: string } {
  return status === "playing"
    ? { label: "Hint", key: "H", run: () => commands.hint() }
    : { label: "Review", key: "R", disabled: moveCount === 0, run: () => commands.review() };
}

// Checks a referee's answers. Whatever is wrong with one becomes an error that names the cause.
import { checkRecord, checkType, checkWhole } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import { phrasedHint, phrasedReview, phrasedSolution } from "../answers.ts";
import { cachedOdds } from "../coach/odds-cache.ts";
import { Table } from "../coach/table.ts";
import type { Hint, Review, WorkedSolution } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import { refusal } from "../narration.ts";
import { labelledOdds } from "../odds.ts";
import type { Odds } from "../tile.ts";
import type { RefereeAnswer, RefereeClock } from "./protocol.ts";
import type { RemoteBoard } from "./remote-boards.ts";
import { boardAfterAll } from "./remote-match.ts";

export function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw Object.assign(new DigfieldError("io-failed", `The referee's answer cannot be used: ${why}`), {
      cause,
    });
  }
}

export function checkAnswer(given: unknown): RefereeAnswer {
  checkRecord("An answer", given);
  const answer = given as RefereeAnswer;
  checkType("ok", answer.ok, "boolean");
  for (const name of answer.ok ? (["revision"] as const) : (["reason", "message"] as const))
    checkType(name, answer[name], "string");
  return answer;
}

export function clockIn({ clock }: RefereeAnswer): RefereeClock {
  checkRecord("clock", clock);
  const { milliseconds, running } = clock as RefereeClock;
  checkType("clock.running", running, "boolean");
  return { milliseconds: checkWhole("clock.milliseconds", milliseconds, 0), running };
}

/** Returns a refusal in the words of a match's catalogue. One that the client does not know keeps the server's words. */
export function refusalIn(
  { reason = "", message = "" }: RefereeAnswer,
  match: Match,
  move?: PlayedMove,
): string {
  const { referee, table } = match.messages;
  const known = new Map([
    ["stale", referee.stale],
    ["final", referee.final],
    ["not-offered", referee.notOffered],
    ["too-many-moves", referee.tooManyMoves],
    ["nothing-to-undo", table.nothingToUndo],
    ["nothing-to-redo", table.nothingToRedo],
    ["not-over", table.reviewBeforeEnd],
  ]).get(reason);
  const isByRules = ["game-over", "out-of-bounds", "already-open", "marked", "cannot-chord", "not-allowed"];
  return known ?? (move && isByRules.includes(reason) ? refusal(stateOf(match), reason, move) : message);
}

// A table checks that an answer fits its position, by drawing it.

export function hintIn({ hint }: RefereeAnswer, position: Match): Hint | undefined {
  if (hint === null) return undefined;
  checkRecord("hint", hint);
  Table.of(position).hint(hint);
  return phrasedHint(stateOf(position), hint as Hint);
}

export function oddsIn({ odds }: RefereeAnswer, position: Match): Odds[] {
  const { layers } = position.game;
  checkWhole("The number of layers in odds", odds?.length, layers.length, layers.length);
  const labelled = layers.map((layer, index) =>
    labelledOdds((odds as Odds[])[index], layer, position.messages),
  );
  return cachedOdds(position, labelled);
}

export function solutionIn({ solution, moves }: RefereeAnswer, position: Match): WorkedSolution {
  const state = stateOf(position);
  checkRecord("solution", solution);
  boardAfterAll(state.definition, state.board as RemoteBoard, moves).view();
  Table.of(position).solve(solution);
  return phrasedSolution(state, solution as WorkedSolution);
}

export function reviewIn({ review }: RefereeAnswer, match: Match): Review {
  checkRecord("review", review);
  Table.of(match).review(review);
  return phrasedReview(stateOf(match), review as Review);
}

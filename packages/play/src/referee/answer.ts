// Decides what a request does. A refusal always returns the state that it was given.
import { DigfieldError } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import type { Match } from "../match.ts";
import { ADVICE } from "./advice.ts";
import type { RefereeAnswer, RefereeRequest } from "./protocol.ts";
import { isSameRequest, readRefereeRequest, TOOL_FOR } from "./read-request.ts";
import {
  clockOf,
  hashOf,
  isFinal,
  type RefereeState,
  revisionOf,
  shown,
  started,
  ticked,
} from "./referee-state.ts";
import { historyReport, moveReport, positionReport, seekReport, statusReport } from "./reports.ts";

/** The most moves on one board. Marks can be toggled without end, and each makes every later load slower. */
const MAX_MOVES = 25_000;

interface Ruling {
  state: RefereeState;
  answer: RefereeAnswer;
}

export function answerTo(state: RefereeState, given: unknown, now: number): Ruling {
  let reason = "bad-request";
  try {
    const { request, move } = readRefereeRequest(given, state.match.game);
    reason = "failed";
    return decide(state, request, move, now);
  } catch (error) {
    // What a faulty definition threw is for the server's log, since it may quote the secret state.
    if (!(error instanceof DigfieldError) || error.code === "invalid-game") throw error;
    return refused(state, reason, error.message);
  }
}

function decide(
  before: RefereeState,
  request: RefereeRequest,
  move: PlayedMove | undefined,
  now: number,
): Ruling {
  const words = before.match.messages.referee;
  const tool = move ? undefined : TOOL_FOR[request.do];
  if (tool && !before.tools.includes(tool) && !isProofInReview(before, request))
    return refused(before, "not-offered", `The tool "${tool}" is not offered in this game.`);
  const state = shown(ticked(before, now), now);
  if (request.do === "view" && !move)
    return { state, answer: request.history ? historyReport(state) : positionReport(state) };
  if (isSameRequest(request, state.last)) return { state, answer: changeReport(state, request, move) };
  if (request.revision !== undefined && request.revision !== revisionOf(state)) {
    const { answer } = refused(before, "stale", words.stale);
    // A refusal cannot start the clock, so it must not be the first to show the board.
    const isUnseen = state.clock && !before.clock;
    return { state: before, answer: isUnseen ? answer : { ...positionReport(before), ...answer } };
  }
  if (move) return play(before, state, request, move, now);
  if (request.do === "new") {
    const dealt = { ...state, match: state.match.another(), clock: undefined, reviewed: false };
    return changed(shown(dealt, now), request);
  }
  return tool === "undo" ? seek(before, state, request, now) : advise(before, state, request);
}

/** A review explains a better move by the hint of that earlier position. */
function isProofInReview(state: RefereeState, { do: action, played }: RefereeRequest): boolean {
  return action === "hint" && played !== undefined && state.tools.includes("review") && isFinal(state);
}

function play(
  before: RefereeState,
  state: RefereeState,
  request: RefereeRequest,
  move: PlayedMove,
  now: number,
): Ruling {
  const { match } = state;
  if (match.played >= MAX_MOVES)
    return refused(before, "too-many-moves", match.messages.referee.tooManyMoves);
  const timed = move.kind === "mark" ? state : started(state, now);
  const result = match.play(move.kind, move.position, { milliseconds: clockOf(timed).milliseconds });
  if (!result.ok) return refused(before, result.reason, result.message);
  return changed({ ...timed, match: result.game }, request, move);
}

function seek(before: RefereeState, state: RefereeState, request: RefereeRequest, now: number): Ruling {
  const { messages } = state.match;
  if (isFinal(state)) return refused(before, "final", messages.referee.final);
  const isUndo = request.do === "undo";
  const match = isUndo ? state.match.undo() : state.match.redo();
  if (match === state.match)
    return isUndo
      ? refused(before, "nothing-to-undo", messages.table.nothingToUndo)
      : refused(before, "nothing-to-redo", messages.table.nothingToRedo);
  // The time that was spent looking at a loss counts, once the loss is undone.
  return changed(ticked({ ...state, match }, now), request);
}

function advise(before: RefereeState, state: RefereeState, request: RefereeRequest): Ruling {
  const { match } = state;
  const { do: action, played = match.played } = request;
  const words = match.messages.table;
  if (played > match.played)
    return refused(before, "bad-request", `"played" must be at most ${match.played}, not ${played}.`);
  const position: Match = match.seek(played);
  if (action === "review" && match.status === "playing")
    return refused(before, "not-over", words.reviewBeforeEnd);
  if (action === "solution" && position.status !== "playing")
    return refused(before, "game-over", words.solutionAfterEnd);
  const { help, give } = ADVICE[action];
  const advice = give(position);
  const after = isFinal(state)
    ? state
    : help
      ? { ...state, match: match.withHelp(help) }
      : { ...state, reviewed: true };
  return { state: after, answer: { ...statusReport(after), ...advice } };
}

/** Records that a request changed the position, and answers it. */
function changed(state: RefereeState, request: RefereeRequest, move?: PlayedMove): Ruling {
  const after = {
    ...state,
    changes: state.changes + 1,
    last: request.revision === undefined ? undefined : request,
  };
  const answer = changeReport(after, request, move);
  const named = { ...after, name: hashOf([state.name, request.do, move, answer.changes ?? answer.view]) };
  return { state: named, answer: { ...answer, revision: revisionOf(named) } };
}

function changeReport(
  state: RefereeState,
  request: RefereeRequest,
  move: PlayedMove | undefined,
): RefereeAnswer {
  if (move) return moveReport(state, move);
  if (request.do === "new") return positionReport(state);
  return seekReport(state, state.match.played + (request.do === "undo" ? 1 : -1));
}

function refused(state: RefereeState, reason: string, message: string): Ruling {
  return { state, answer: { ok: false, reason, message, revision: revisionOf(state) } };
}

// The answers that describe a referee's game. Each depends only on the state, so a repeated request gets it again.
import type { PlayedMove } from "@digfield/truefalse";
import type { View } from "../engines/engine.ts";
import { boardAt } from "../history.ts";
import { stateOf } from "../match-state.ts";
import { formatTiming, NO_MOVES } from "../timing.ts";
import { changesBetween } from "./changes.ts";
import { finalOf, sentMoves, sentView } from "./disclosure.ts";
import type { RefereeAnswer } from "./protocol.ts";
import { clockOf, isFinal, type RefereeState, revisionOf } from "./referee-state.ts";

/** Returns what every accepted request is told. */
export function statusReport(state: RefereeState): RefereeAnswer {
  const { played, losses, help } = state.match;
  return {
    ok: true,
    revision: revisionOf(state),
    clock: clockOf(state),
    played,
    losses,
    help: [...help],
    ...(isFinal(state) && { final: finalOf(stateOf(state.match)) }),
  };
}

export function positionReport(state: RefereeState): RefereeAnswer {
  const { match, tools } = state;
  return {
    ...statusReport(state),
    game: match.game.name,
    settings: { ...match.settings },
    tools: [...tools],
    view: sentView(stateOf(match)) as unknown as View,
  };
}

/** Returns the position with every move that led to it, and those that are undone. */
export function historyReport(state: RefereeState): RefereeAnswer {
  const own = stateOf(state.match);
  const { history, definition } = own;
  const start = boardAt(history, 0, own, definition.boards);
  return {
    ...positionReport(state),
    history: {
      start: sentView(own, start) as unknown as View,
      moves: sentMoves(own, start, definition.boards.moves(history.end)),
      ...formatTiming(history.timing ?? NO_MOVES),
    },
  };
}

/** Returns the answer to the move that led to this state. */
export function moveReport(state: RefereeState, move: PlayedMove): RefereeAnswer {
  const own = stateOf(state.match);
  const [{ changes }] = sentMoves(own, own.board.undo(), [move]);
  return { ...statusReport(state), changes, time: own.history.timing?.times?.step };
}

/** Returns the answer to the undo or the redo that led to this state, from the position after `from` moves. */
export function seekReport(state: RefereeState, from: number): RefereeAnswer {
  const own = stateOf(state.match);
  const before = boardAt(own.history, from, own, own.definition.boards);
  return { ...statusReport(state), changes: changesBetween(sentView(own, before), sentView(own)) };
}

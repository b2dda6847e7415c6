import type { Measures, PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "./engines/engine.ts";
import type { Boards } from "./games/rules.ts";
import type { Messages } from "./locales/messages.ts";
import type { Recording } from "./recording.ts";
import type { Timing } from "./timing.ts";

/** The moves made since the deal, including those that are undone. Undo, redo and seek share one history. */
export interface History {
  /** The board after the last of the moves. */
  end: EngineGame;
  length: number;
  /** Listed on the first redo, so that ordinary play does not copy the engine's own history. */
  moves?: PlayedMove[];
  /** The times and the clicks, if every move has a time. */
  timing?: Timing;
  /** Computed from `timing` on first use, and again for another catalogue. */
  recorded?: { recording: Recording; messages: Messages };
  /** Set if the moves come from a replay file, whose clock may run on after them. */
  replay?: { milliseconds: number; measures: Measures };
}

/** Returns the board after `played` moves of a history, by undoing or replaying moves from another point in it. */
export function boardAt(
  history: History,
  played: number,
  from: { board: EngineGame; played: number },
  boards: Boards,
): EngineGame {
  let [board, done] = played === history.length ? [history.end, played] : [from.board, from.played];
  for (; done > played; done--) board = board.undo();
  for (; done < played; done++) {
    history.moves ??= boards.moves(history.end);
    board = boards.move(board, history.moves[done].kind, history.moves[done].position).game;
  }
  return board;
}

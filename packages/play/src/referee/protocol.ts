// The requests and the answers that pass between a referee and its client. They are plain JSON.
import type { Position } from "@digfield/grid";
import type { MoveKind, PlayedMove } from "@digfield/truefalse";
import type { Analysis, Hint, Review, View, WorkedSolution } from "../engines/engine.ts";
import type { Settings } from "../games/settings.ts";
import type { Help } from "../help.ts";
import type { Odds, Tile } from "../tile.ts";
import type { Tool } from "../tools.ts";

/**
 * A request to a {@link Referee}.
 * @category Referee
 */
export interface RefereeRequest {
  /** The name of a move, or `view`, `undo`, `redo`, `new`, `hint`, `analyze`, `odds`, `solution` or `review`. */
  do: string;
  /** The row of a move, counted from 0. */
  row?: number;
  /** The column of a move, counted from 0. */
  column?: number;
  /** The `revision` of the last answer. With it, a request is played at most once, and only on that position. */
  revision?: string;
  /** For `hint`, `analyze`, `odds` and `solution`, the number of moves that led to an earlier position to ask about. */
  played?: number;
  /** For `view`, whether to add the history. */
  history?: boolean;
}

/**
 * How one view differs from another.
 * @category Referee
 */
export interface ViewChanges {
  /** Each cell that differs, with its new value. */
  cells: [row: number, column: number, value: unknown][];
  /** The other members that differ, with their new values. */
  set?: Record<string, unknown>;
  /** The names of the members that are gone. */
  unset?: string[];
}

/**
 * A move, with what it changed in the view.
 * @category Referee
 */
export interface RefereeMove extends PlayedMove {
  /** What it changed. */
  changes: ViewChanges;
}

/**
 * A referee's clock, at the time of an answer.
 * @category Referee
 */
export interface RefereeClock {
  /** The time since the clock started. */
  milliseconds: number;
  /** Whether the clock has started and the game has not ended. */
  running: boolean;
}

/**
 * A {@link Referee}'s answer. The manual's page on the referee lists the members that answer each request.
 * @category Referee
 */
export interface RefereeAnswer {
  /** Whether the request was accepted. */
  ok: boolean;
  /** Why it was refused, as a code for programs. */
  reason?: string;
  /** Why it was refused, as a sentence. */
  message?: string;
  /** An opaque name for the present position. It changes with each move, undo, redo and new game. */
  revision?: string;
  /** The server's clock. */
  clock?: RefereeClock;
  /** The number of moves made, not counting those that are undone. */
  played?: number;
  /** The number of losing moves made on this board. */
  losses?: number;
  /** The kinds of help that were used on this board. */
  help?: readonly Help[];
  /** The name of the game. */
  game?: string;
  /** The value of each of its settings. */
  settings?: Settings;
  /** The tools that are offered. */
  tools?: readonly Tool[];
  /** The whole position. */
  view?: View;
  /** The first position, and every move since, including those that are undone. */
  history?: {
    /** The view before any move. */
    start: View;
    /** The moves, oldest first. */
    moves: RefereeMove[];
    /** The time of each move, in milliseconds. */
    times: number[];
    /** The number of clicks, counting one for each move that was ever made on this board. */
    clicks: Record<"left" | "right" | "chords", number>;
  };
  /** What the request changed in the view. */
  changes?: ViewChanges;
  /** The time that was recorded for a move. */
  time?: number;
  /** What stayed hidden. It is present once the game is over for good. */
  final?: {
    /** In Digfield's games, the engine's save without its seed and its moves. */
    deal?: object;
    /** In a game from {@link defineGame}, its final tiles. */
    tiles?: Tile[][];
    /** In a game from {@link defineGame}, its sentence on how the game ended. */
    text?: string;
  };
  /** The best move, or `null` if there is none. */
  hint?: Hint | null;
  /** The probabilities as the solver reports them. */
  analysis?: Analysis;
  /** The probabilities, ready to show. */
  odds?: Odds[];
  /** The worked solution. */
  solution?: WorkedSolution;
  /** The moves that lead to the positions of the worked solution. They are not made in the game. */
  moves?: RefereeMove[];
  /** The judgement of each move. */
  review?: Review;
}

/** Returns a text that is the same for equal moves. */
export function moveKey(kind: MoveKind, at: Position): string {
  return `${kind} ${at?.row} ${at?.column}`;
}

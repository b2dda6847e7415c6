import type { Tool } from "@digfield/play";
import type { BoardMove } from "../board/events.ts";
import type { Solver } from "../worker/solver.ts";

/**
 * Where a game's moves are made and its questions are answered: on the page, or on a server. A source shows each result
 * in the `GameState`. The controller has already checked that a tool is offered.
 */
export interface GameSource extends Solver {
  /** The tools that this source allows. */
  readonly tools: readonly Tool[];
  /** The text for the busy indicator, or `""` if no board or move is awaited. */
  readonly busyText: string;
  /** Whether the board is about to be replaced, so that a move or a question would be about the wrong one. */
  readonly isDealing: boolean;
  /** Calls `next` once the position is settled, so that a question about it can be asked. */
  prepare(next: () => void, needsLayout: boolean): void;
  play(move: BoardMove): void;
  undo(): void;
  redo(): void;
  newGame(): void;
  retry(): void;
}

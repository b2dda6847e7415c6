import type { MoveKind, Position } from "@digfield/play";

/** The `detail` of a `digfield-move` event: the move that the player asked for. */
export interface BoardMove {
  /** The kind of move that the gesture or key stands for. */
  kind: MoveKind;
  /** The cell's row and column, counted from 0. */
  position: Position;
}

/** The `detail` of a `digfield-click` event: one click, as Minesweeper players count them. */
export interface BoardClick {
  /** The button that was used, or that the touch or key stands for. Both buttons together are one of the `chords`. */
  button: "left" | "right" | "chords";
}

/** The `detail` of a `digfield-press` event. */
export interface BoardPress {
  /** The cell that is pressed. */
  position: Position;
}

/** The `detail` of a `digfield-point` or `digfield-release` event. */
export interface BoardPoint {
  /** The cell. It is `undefined` off the board, and for the release of a press that was cancelled. */
  position: Position | undefined;
}

/** Fires one of the board's events, which leave shadow roots. Returns `false` if a listener has cancelled a press. */
export function emit(board: HTMLElement, type: string, detail: BoardClick | BoardMove | BoardPoint): boolean {
  const cancelable = type === "digfield-press";
  return board.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
}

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

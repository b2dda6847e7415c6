import type { Position } from "@digfield/play";
import { emit } from "./events.ts";

/** The pointer, by its `pointerId`, or the key, by its `key`, that makes a press. */
export type Presser = number | string;

/**
 * Reports the cell under the pointer or the focus, and presses and releases, whatever device they come from. A page takes
 * a press for itself by cancelling its event. That press then makes no move, and does not pan the board.
 */
export class Pointing {
  /** Whether the page took the latest press. This outlasts the release, since a `click` may follow that. */
  isTaken = false;
  private position: Position | undefined;
  private presser: Presser | undefined;

  constructor(private readonly board: HTMLElement) {}

  /** Whether a press that the page took is still in progress. */
  get isDragging(): boolean {
    return this.isTaken && this.isPressed();
  }

  /** Whether this pointer or key, or any if none is named, is making a press. */
  isPressed(by = this.presser): boolean {
    return by !== undefined && by === this.presser;
  }

  /** Reports a cell, or that there is none, unless it was the last one reported. */
  point(position: Position | undefined): void {
    if (position?.row === this.position?.row && position?.column === this.position?.column) return;
    this.position = position;
    emit(this.board, "digfield-point", { position: position && { ...position } });
  }

  /** Begins a press, unless one is in progress. */
  press(by: Presser, position: Position): void {
    if (this.isPressed()) return;
    this.point(position);
    this.presser = by;
    this.isTaken = !emit(this.board, "digfield-press", { position: { ...position } });
  }

  /** Ends a press on the cell that was last reported. */
  release(by: Presser): void {
    if (this.isPressed(by)) this.end(this.position);
  }

  /** Ends any press on no cell, so that every press has a release. */
  cancel(): void {
    if (this.isPressed()) this.end(undefined);
  }

  private end(position: Position | undefined): void {
    this.presser = undefined;
    emit(this.board, "digfield-release", { position: position && { ...position } });
  }
}

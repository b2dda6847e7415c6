import type { Position } from "@digfield/play";
import { ClickCounter } from "../click-counter.ts";
import type { DrawnCell } from "./cell-at.ts";
import type { CellClicks } from "./clicks.ts";

const LONG_PRESS_MS = 400;
/** How far a finger may move, in pixels, before a long press is cancelled. */
const MAX_DRIFT = 12;

/** Plays touches, pens, and the clicks that a screen reader makes. Each press makes at most one move. */
export class PointerGestures {
  /** Whether the current press has been handled, in which case its remaining events are ignored. */
  private handled = false;
  private longPress: { timer: number; x: number; y: number; position: Position } | undefined;
  private readonly counter = new ClickCounter();

  constructor(private readonly clicks: CellClicks) {}

  down(event: PointerEvent, position: Position): void {
    const { pointerType, isPrimary, clientX: x, clientY: y } = event;
    this.cancel();
    this.counter.down(event);
    // A second finger means a pinch or an accidental touch, so it makes no move.
    this.handled = pointerType === "touch" && !isPrimary;
    if (pointerType === "mouse" || this.handled) return;
    this.longPress = { timer: window.setTimeout(() => this.hold(position), LONG_PRESS_MS), x, y, position };
  }

  move({ clientX, clientY }: PointerEvent): void {
    if (this.longPress && Math.hypot(clientX - this.longPress.x, clientY - this.longPress.y) > MAX_DRIFT)
      this.pan();
  }

  /** Cancels a long press, because the finger has moved or the board has scrolled under it. */
  pan(): void {
    if (this.longPress) this.handled = true;
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.longPress?.timer);
    this.longPress = undefined;
  }

  /** Starts a new gesture on a key press, because the Menu key fires `contextmenu` without a `pointerdown`. */
  reset(): void {
    this.handled = false;
  }

  /** Android fires `contextmenu` for a long press. So do the Menu key and the button of a pen. */
  contextMenu(position: Position): void {
    if (this.longPress) this.hold(this.longPress.position);
    else if (!this.handled) {
      this.handled = true;
      this.clicks.right(position);
    }
  }

  click(event: MouseEvent, { element, position }: DrawnCell): void {
    const { detail, ctrlKey, shiftKey } = event;
    // A screen reader's click has a `detail` of 0, and may come without a press.
    if (this.handled && (detail > 0 || ctrlKey)) return;
    if (shiftKey && this.clicks.tileAt(position)?.open) this.clicks.chord(position);
    else this.clicks.left(position, this.counter.count(event, element));
  }

  private hold(position: Position): void {
    const kind = this.clicks.tileAt(position)?.open ? "chord" : "mark";
    this.cancel();
    this.handled = true;
    this.clicks.command(this.clicks.allows(kind) ? kind : "reveal", position);
  }
}

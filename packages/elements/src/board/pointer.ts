import type { MoveKind, Position } from "@digfield/play";
import { ClickCounter } from "../click-counter.ts";

const LONG_PRESS_MS = 400;
/** How far a finger may move, in pixels, before a long press is cancelled. */
const MAX_DRIFT = 12;
/** The longest double-click interval that an operating system allows. */
const DOUBLE_CLICK_MS = 1000;

const BOTH_BUTTONS = 3;

/** The cell under the pointer. */
export interface CellTarget {
  element: Element;
  position: Position;
  open: boolean;
  /** Whether a plain click, or a press of both buttons, chords this cell. */
  chords: boolean;
  /** The move that a long press makes on this cell. */
  hold: MoveKind;
  play(kind: MoveKind): void;
}

/**
 * Returns whether an event comes from the middle button, which chords. If so, it prevents the browser's default: a
 * press would start autoscroll, and on Linux a release would paste the selected text.
 */
export function claimMiddleButton(event: MouseEvent): boolean {
  if (event.button === 1) event.preventDefault();
  return event.button === 1;
}

/** Turns mouse, touch and pen events into moves. Each press makes at most one move. */
export class PointerGestures {
  /** Whether the current press has been handled, in which case its remaining events are ignored. */
  private handled = false;
  private longPress: { timer: number; x: number; y: number; target: CellTarget } | undefined;
  private lastClick = { time: Number.NEGATIVE_INFINITY, open: false };
  private readonly clicks = new ClickCounter();

  down(event: PointerEvent, target: CellTarget): void {
    const { pointerType, isPrimary, clientX: x, clientY: y } = event;
    this.cancel();
    this.clicks.down(event);
    // A second finger means a pinch or an accidental touch, so it makes no move.
    this.handled = pointerType === "touch" && !isPrimary;
    if (pointerType === "mouse" || this.handled) return;
    this.longPress = {
      timer: window.setTimeout(() => this.finishPress(target, target.hold), LONG_PRESS_MS),
      x,
      y,
      target,
    };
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

  /** Detects a press of both buttons. Browsers fire no `pointerdown` for the second one. */
  mouseDown(event: MouseEvent, target: CellTarget): void {
    claimMiddleButton(event);
    if (event.buttons === BOTH_BUTTONS && target.chords) this.finishPress(target, "chord");
  }

  cancel(): void {
    clearTimeout(this.longPress?.timer);
    this.longPress = undefined;
  }

  /** Starts a new gesture on a key press, because the Menu key fires `contextmenu` without a `pointerdown`. */
  reset(): void {
    this.handled = false;
  }

  /** Android fires `contextmenu` for a long press. Safari fires it for a Ctrl-click, and then a `click` as well. */
  contextMenu(target: CellTarget): void {
    if (this.longPress) this.finishPress(this.longPress.target, this.longPress.target.hold);
    else if (!this.handled && !target.chords) this.finishPress(target, "mark");
  }

  click(event: MouseEvent, { element, open, chords, play }: CellTarget): void {
    const { detail, ctrlKey, shiftKey, timeStamp: time } = event;
    // A screen reader's click has a `detail` of 0, and may come without a press.
    if (this.handled && (detail > 0 || ctrlKey)) return;
    const count = this.clicks.count(event, element);
    // The first half of this double click landed on something that covered the board, such as a menu.
    if (count > 1 && time - this.lastClick.time > DOUBLE_CLICK_MS) return;
    this.lastClick = { time, open: count > 1 ? this.lastClick.open : open };
    // A double click chords only a cell that was already open, so double-clicking a covered cell only reveals it.
    if (open && !this.lastClick.open) return;
    if (!chords) play(open && (shiftKey || count === 2) ? "chord" : "reveal");
    else if (count < 2) play("chord");
  }

  private finishPress(target: CellTarget, kind: MoveKind): void {
    this.cancel();
    this.handled = true;
    target.play(kind);
  }
}

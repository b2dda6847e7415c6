import type { MoveKind, Position } from "@digfield/play";
import { ClickCounter } from "../click-counter.ts";

const LONG_PRESS_MS = 400;
/** How far a finger may drift, in pixels, and still be longPress. */
const MAX_DRIFT = 12;
/** The longest that a system waits for the second half of a double click. */
const DOUBLE_CLICK_MS = 1000;

const BOTH_BUTTONS = 3;

/** The cell under the pointer. */
export interface CellTarget {
  element: Element;
  position: Position;
  open: boolean;
  /** Whether a plain click on it chords, and so does a press of both buttons. */
  chords: boolean;
  /** What longPress a finger on it does. */
  hold: MoveKind;
  play(kind: MoveKind): void;
}

/**
 * Says whether an event is the middle button's, which chords, and keeps it from the browser. A press would start to
 * scroll, and on Linux a release would paste the selected text.
 */
export function claimMiddleButton(event: MouseEvent): boolean {
  if (event.button === 1) event.preventDefault();
  return event.button === 1;
}

/** Turns the events of a mouse, a finger or a pen into moves: one at most for each press. */
export class PointerGestures {
  /** Whether the latest press has made its move, in which case the events that end it mean nothing. */
  private handled = false;
  private longPress: { timer: number; x: number; y: number; target: CellTarget } | undefined;
  private lastClick = { time: Number.NEGATIVE_INFINITY, open: false };
  private readonly clicks = new ClickCounter();

  down(event: PointerEvent, target: CellTarget): void {
    const { pointerType, isPrimary, clientX: x, clientY: y } = event;
    this.cancel();
    this.clicks.down(event);
    // A second finger makes a pinch or a grip, and no move.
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

  /** A finger that has slid, or under which the board has, makes no move. */
  pan(): void {
    if (this.longPress) this.handled = true;
    this.cancel();
  }

  /** A mouse's second button comes with no pointer event of its own. */
  mouseDown(event: MouseEvent, target: CellTarget): void {
    claimMiddleButton(event);
    if (event.buttons === BOTH_BUTTONS && target.chords) this.finishPress(target, "chord");
  }

  cancel(): void {
    clearTimeout(this.longPress?.timer);
    this.longPress = undefined;
  }

  /** A key begins a gesture too: the menu key sends a context menu with no press. */
  reset(): void {
    this.handled = false;
  }

  /** Android announces a long press as a context menu, and Safari follows a Ctrl-click's with a click. */
  contextMenu(target: CellTarget): void {
    if (this.longPress) this.finishPress(this.longPress.target, this.longPress.target.hold);
    else if (!this.handled && !target.chords) this.finishPress(target, "mark");
  }

  click(event: MouseEvent, { element, open, chords, play }: CellTarget): void {
    const { detail, ctrlKey, shiftKey, timeStamp: time } = event;
    // A screen reader's click has a count of 0, and may belong to no press.
    if (this.handled && (detail > 0 || ctrlKey)) return;
    const count = this.clicks.count(event, element);
    // The first half of this double click was on something that lay over the board, such as a menu.
    if (count > 1 && time - this.lastClick.time > DOUBLE_CLICK_MS) return;
    this.lastClick = { time, open: count > 1 ? this.lastClick.open : open };
    // A double click chords only on a cell that was open before it, so a hasty reveal never does.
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

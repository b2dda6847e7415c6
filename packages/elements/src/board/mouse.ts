import { type MouseButton, MouseButtons } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { cellAt, type DrawnCell, drawnCells } from "./cell-at.ts";
import type { CellClicks } from "./clicks.ts";

/** The buttons, by `MouseEvent.button`. */
const BUTTONS: readonly MouseButton[] = ["left", "middle", "right"];
/** The longest double-click interval that an operating system allows. */
const DOUBLE_CLICK_MS = 1000;

/** Plays a mouse's presses and releases on a board. A gesture begins on a cell, and may go on anywhere in the window. */
export class MouseGestures {
  private buttons = new MouseButtons();
  /** The cell under the mouse during a gesture. */
  private position: Position | undefined;
  private pressedCells: Element[] = [];
  private lastPressTime = Number.NEGATIVE_INFINITY;
  /** Whether the last button event was a left press with Ctrl, which macOS follows with `contextmenu`. */
  private isCtrlPress = false;
  /** Whether the left button stands for the right one, until it is released. */
  private leftIsRight = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly clicks: CellClicks,
    private readonly around: (position: Position) => Position[],
  ) {}

  get isActive(): boolean {
    return BUTTONS.some((button) => this.buttons.isHeld(button));
  }

  down(event: MouseEvent): void {
    const { detail, timeStamp, ctrlKey, shiftKey } = event;
    const button = BUTTONS[event.button];
    const cell = cellAt(this.root, event);
    // A hole cannot take the focus, so a press on one would leave the keys without effect.
    if (!cell && this.root.activeElement && (event.target as Element).closest?.('[role="grid"]'))
      event.preventDefault();
    if (!button || !(cell || this.isActive)) return;
    // The first half of this double click landed on something that covered the board, such as a menu.
    const isStray = button === "left" && detail > 1 && timeStamp - this.lastPressTime > DOUBLE_CLICK_MS;
    if (isStray && !this.isActive) return;
    this.lastPressTime = timeStamp;
    // The middle button would start autoscroll, and a press beside a cell would take the focus from the board.
    if (button === "middle" || !cell?.element.contains(event.composedPath()[0] as Node))
      event.preventDefault();
    if (event.defaultPrevented || button === "right") focus(cell);
    this.position = cell?.position;
    this.isCtrlPress = button === "left" && ctrlKey && !this.isActive;
    if (button === "left") this.buttons.pressLeft(shiftKey && this.clicks.allows("chord"));
    else if (button === "middle") this.buttons.pressMiddle();
    else this.pressRight();
    this.showPressed();
  }

  move(event: MouseEvent): void {
    if (!this.isActive) return;
    // The release went elsewhere, such as to a menu of the browser's.
    if (event.buttons === 0) {
      this.cancel();
      return;
    }
    const { row, column } = this.position ?? {};
    this.position = cellAt(this.root, event)?.position;
    if (this.position?.row !== row || this.position?.column !== column) this.showPressed();
  }

  up(event: MouseEvent): void {
    if (!this.isActive) return;
    const button = this.leftIsRight && event.button === 0 ? "right" : BUTTONS[event.button];
    // On Linux, the middle button's release would paste the selected text.
    if (button === "middle") event.preventDefault();
    if (event.button === 0) this.leftIsRight = false;
    const click = this.buttons.isHeld(button) ? this.buttons.release(button) : undefined;
    const cell = cellAt(this.root, event);
    const position = cell?.position;
    if (click) focus(cell);
    [this.position, this.isCtrlPress] = [position, false];
    if (event.buttons === 0) this.cancel();
    else this.showPressed();
    if (click === "left") this.clicks.left(position, event.detail);
    else if (click === "chord" && position) this.clicks.chord(position);
    else if (click === "wasted-right")
      this.clicks.right(this.clicks.tileAt(position)?.open ? position : undefined);
  }

  /** Turns a Ctrl-click into a right click. Only macOS fires `contextmenu` for one, so no other system is affected. */
  contextMenu(): void {
    if (!this.isCtrlPress) return;
    this.cancel();
    this.leftIsRight = true;
    this.pressRight();
  }

  /** Ends the gesture without a click. The buttons that are still down do nothing when they are released. */
  cancel(): void {
    this.buttons = new MouseButtons();
    [this.isCtrlPress, this.leftIsRight] = [false, false];
    this.showPressed();
  }

  /** Sets `data-pressed` on the cells that a release would open. That needs no render of the board. */
  showPressed(): void {
    const { position, clicks } = this;
    const { pending } = this.buttons;
    const isChord = pending === "chord" || (position !== undefined && clicks.leftChords(position));
    const isPressing = position && pending && clicks.allows(isChord ? "chord" : "reveal");
    const area = isPressing ? [position, ...(isChord ? this.around(position) : [])] : [];
    const cells = drawnCells(this.root, area)
      .filter((cell) => {
        const tile = clicks.tileAt(cell.position);
        return tile && !tile.open && !tile.mark;
      })
      .map(({ element }) => element);
    for (const element of [...this.pressedCells, ...cells])
      element.toggleAttribute("data-pressed", cells.includes(element));
    this.pressedCells = cells;
  }

  private pressRight(): void {
    const tile = this.clicks.tileAt(this.position);
    if (this.buttons.pressRight(tile !== undefined && !tile.open)) this.clicks.right(this.position);
  }
}

/** The board would focus the cell that is played anyway, but would scroll to it, and so move the cells under the mouse. */
function focus(cell: DrawnCell | undefined): void {
  (cell?.element as HTMLElement | undefined)?.focus({ preventScroll: true, focusVisible: false });
}

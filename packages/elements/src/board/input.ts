import type { MoveKind, Position } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { cellAt } from "./cell-at.ts";
import { type Board, CellClicks } from "./clicks.ts";
import { listen } from "./listen.ts";
import { MouseGestures } from "./mouse.ts";
import { PointerGestures } from "./pointer.ts";
import { Pointing } from "./pointing.ts";
import { PointingInput } from "./pointing-input.ts";

/**
 * Listens for a board's input, and sends each event to the gestures of its device. A mouse is played by its presses and
 * releases, so the `click` and `contextmenu` that follow those are ignored. Other devices are played by these two.
 */
export class BoardInput implements ReactiveController {
  private readonly clicks: CellClicks;
  private readonly pointer: PointerGestures;
  private readonly pointing: Pointing;
  private mouse: MouseGestures | undefined;
  private connection: AbortController | undefined;
  /** Whether the last `pointerdown` came from a mouse. A tap fires `mousedown` too. */
  private byMouse = true;
  /** The mouse's last press on the board, until its `click` has come. */
  private press: MouseEvent | undefined;
  /** Where the press began whose `contextmenu` is still to come. Windows fires it only on the release. */
  private menuFrom: "board" | "page" | undefined;
  /** Whether the `contextmenu` that is being dispatched comes from a mouse. */
  private isMouseMenu = false;

  constructor(
    private readonly host: Board & LitElement,
    moveCursor: (position: Position) => void,
    private readonly around: (position: Position) => Position[],
  ) {
    this.clicks = new CellClicks(host, moveCursor);
    this.pointer = new PointerGestures(this.clicks);
    this.pointing = new Pointing(host);
    // It listens first, so that the gestures know whether the page has taken a press.
    host.addController(new PointingInput(host, this.pointing));
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.host.renderRoot as ShadowRoot;
    this.connection = new AbortController();
    this.mouse = new MouseGestures(root, this.clicks, this.around);
    this.listenToBoard(root, this.mouse, this.connection.signal);
    this.listenToWindow(this.mouse, this.connection.signal);
  }

  hostUpdated(): void {
    this.mouse?.showPressed();
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.pointer.cancel();
    this.mouse?.cancel();
  }

  /** Makes the move that a key stands for. */
  pressKey(kind: MoveKind, position: Position): void {
    if (!this.pointing.isDragging) this.clicks.command(kind, position);
  }

  private listenToBoard(root: ShadowRoot, mouse: MouseGestures, signal: AbortSignal): void {
    const { pointer, pointing } = this;
    listen(root, "pointerdown", signal, (event) => {
      const cell = cellAt(root, event);
      if (cell && !pointing.isTaken) pointer.down(event, cell.position);
    });
    listen(root, "pointermove", signal, (event) => pointer.move(event));
    listen(root, "pointerup", signal, () => pointer.cancel());
    listen(root, "pointercancel", signal, () => pointer.cancel());
    listen(root, "scroll", signal, () => pointer.pan());
    listen(root, "keydown", signal, ({ ctrlKey, metaKey }) => ctrlKey || metaKey || pointer.reset());
    listen(root, "mousedown", signal, (event) => {
      // The cell has the focus already, which a press in a gap would take away.
      if (pointing.isTaken) event.preventDefault();
      if (!this.byMouse || pointing.isTaken) return;
      if (event.button === 0) this.press = event;
      // The window's listener has had the presses that continue a gesture.
      if (!mouse.isActive) mouse.down(event);
      if (event.button === 2 && mouse.isActive) this.menuFrom = "board";
    });
    listen(root, "click", signal, (event) => {
      const { press } = this;
      this.press = undefined;
      // A screen reader's click has a `detail` of 0, and so has its press, if it makes one.
      if (press && (event.detail > 0 || press.detail === 0)) return;
      const cell = cellAt(root, event);
      if (cell && !pointing.isTaken) pointer.click(event, cell);
    });
    // Firefox pastes on this event. A pen's button can be set to act as the middle one.
    listen(root, "auxclick", signal, (event) => {
      const cell = event.button === 1 && cellAt(root, event);
      if (cell) event.preventDefault();
      if (cell && !this.byMouse) this.clicks.chord(cell.position);
    });
    listen(root, "contextmenu", signal, (event) => {
      if ((event.target as Element).closest('[role="grid"]')) event.preventDefault();
      const cell = cellAt(root, event);
      if (cell && !this.isMouseMenu && !pointing.isDragging) pointer.contextMenu(cell.position);
    });
  }

  /** A gesture goes on when the mouse leaves the board. These listeners run before those on the board. */
  private listenToWindow(mouse: MouseGestures, signal: AbortSignal): void {
    const view = this.host.ownerDocument.defaultView;
    if (!view) return;
    // It fires only for the first button, so any that still seems to be down has lost its release.
    listen(view, "pointerdown", signal, ({ pointerType }) => {
      [this.byMouse, this.press, this.menuFrom] = [pointerType === "mouse", undefined, undefined];
      mouse.cancel();
    });
    listen(view, "mousedown", signal, (event) => {
      if (event.button === 2 && this.byMouse) this.menuFrom = mouse.isActive ? "board" : "page";
      if (mouse.isActive) mouse.down(event);
    });
    listen(view, "mousemove", signal, (event) => mouse.move(event));
    listen(view, "mouseup", signal, (event) => mouse.up(event));
    listen(view, "contextmenu", signal, (event) => {
      if (this.menuFrom === "board" || mouse.isActive) event.preventDefault();
      this.isMouseMenu = this.menuFrom !== undefined || mouse.isActive;
      this.menuFrom = undefined;
      mouse.contextMenu();
    });
    listen(view, "pointercancel", signal, () => mouse.cancel());
    listen(view, "blur", signal, ({ target }) => target === view && mouse.cancel());
    listen(view, "keydown", signal, (event) => {
      if (event.key === "ContextMenu" || event.key === "F10") this.menuFrom = undefined;
      if (event.key !== "Escape" || !mouse.isActive) return;
      // This Escape is spent, and must not close a hint or a dialog too.
      event.preventDefault();
      event.stopPropagation();
      mouse.cancel();
    });
  }
}

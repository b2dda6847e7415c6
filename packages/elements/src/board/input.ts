import type { MoveKind, Position } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { cellAt } from "./cell-at.ts";
import { type Board, CellClicks } from "./clicks.ts";
import { MouseGestures } from "./mouse.ts";
import { PointerGestures } from "./pointer.ts";

/**
 * Listens for a board's input, and sends each event to the gestures of its device. A mouse is played by its presses and
 * releases, so the `click` and `contextmenu` that follow those are ignored. Other devices are played by these two.
 */
export class BoardInput implements ReactiveController {
  private readonly clicks: CellClicks;
  private readonly pointer: PointerGestures;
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
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.host.renderRoot as ShadowRoot;
    this.connection = new AbortController();
    this.mouse = new MouseGestures(root, this.clicks, this.around);
    this.listenToBoard(root, this.mouse);
    this.listenToWindow(this.mouse);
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
    this.clicks.command(kind, position);
  }

  private listenToBoard(root: ShadowRoot, mouse: MouseGestures): void {
    const { pointer } = this;
    this.listen(root, "pointerdown", (event) => {
      const cell = cellAt(root, event);
      if (cell) pointer.down(event, cell.position);
    });
    this.listen(root, "pointermove", (event) => pointer.move(event));
    this.listen(root, "pointerup", () => pointer.cancel());
    this.listen(root, "pointercancel", () => pointer.cancel());
    this.listen(root, "scroll", () => pointer.pan());
    this.listen(root, "keydown", ({ ctrlKey, metaKey }) => ctrlKey || metaKey || pointer.reset());
    this.listen(root, "mousedown", (event) => {
      if (!this.byMouse) return;
      if (event.button === 0) this.press = event;
      // The window's listener has had the presses that continue a gesture.
      if (!mouse.isActive) mouse.down(event);
      if (event.button === 2 && mouse.isActive) this.menuFrom = "board";
    });
    this.listen(root, "click", (event) => {
      const { press } = this;
      this.press = undefined;
      // A screen reader's click has a `detail` of 0, and so has its press, if it makes one.
      if (press && (event.detail > 0 || press.detail === 0)) return;
      const cell = cellAt(root, event);
      if (cell) pointer.click(event, cell);
    });
    // Firefox pastes on this event. A pen's button can be set to act as the middle one.
    this.listen(root, "auxclick", (event) => {
      const cell = event.button === 1 && cellAt(root, event);
      if (cell) event.preventDefault();
      if (cell && !this.byMouse) this.clicks.chord(cell.position);
    });
    this.listen(root, "contextmenu", (event) => {
      if ((event.target as Element).closest('[role="grid"]')) event.preventDefault();
      const cell = cellAt(root, event);
      if (cell && !this.isMouseMenu) pointer.contextMenu(cell.position);
    });
  }

  /** A gesture goes on when the mouse leaves the board. These listeners run before those on the board. */
  private listenToWindow(mouse: MouseGestures): void {
    const view = this.host.ownerDocument.defaultView;
    if (!view) return;
    // It fires only for the first button, so any that still seems to be down has lost its release.
    this.listen(view, "pointerdown", ({ pointerType }) => {
      [this.byMouse, this.press, this.menuFrom] = [pointerType === "mouse", undefined, undefined];
      mouse.cancel();
    });
    this.listen(view, "mousedown", (event) => {
      if (event.button === 2 && this.byMouse) this.menuFrom = mouse.isActive ? "board" : "page";
      if (mouse.isActive) mouse.down(event);
    });
    this.listen(view, "mousemove", (event) => mouse.move(event));
    this.listen(view, "mouseup", (event) => mouse.up(event));
    this.listen(view, "contextmenu", (event) => {
      if (this.menuFrom === "board" || mouse.isActive) event.preventDefault();
      this.isMouseMenu = this.menuFrom !== undefined || mouse.isActive;
      this.menuFrom = undefined;
      mouse.contextMenu();
    });
    this.listen(view, "pointercancel", () => mouse.cancel());
    this.listen(view, "blur", ({ target }) => target === view && mouse.cancel());
    this.listen(view, "keydown", (event) => {
      if (event.key === "ContextMenu" || event.key === "F10") this.menuFrom = undefined;
      if (event.key !== "Escape" || !mouse.isActive) return;
      // This Escape is spent, and must not close a hint or a dialog too.
      event.preventDefault();
      event.stopPropagation();
      mouse.cancel();
    });
  }

  /** Listens in the capture phase, since `scroll` does not bubble and a page may stop other events. */
  private listen<Type extends keyof WindowEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, {
      signal: this.connection?.signal,
      capture: true,
    });
  }
}

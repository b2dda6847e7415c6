import type { LitElement, ReactiveController } from "lit";
import { cellOf } from "./cell.ts";
import { cellAt, cellAtPoint } from "./cell-at.ts";
import { listen } from "./listen.ts";
import type { Pointing } from "./pointing.ts";

const PRESS_KEYS = ["Enter", " "];
/** The longest that a `click` may come after the `pointerup` that causes it. */
const CLICK_DELAY_MS = 100;

/** Sends a board's pointer, focus and key events to its `Pointing`. It must listen before the board's gestures do. */
export class PointingInput implements ReactiveController {
  private connection: AbortController | undefined;
  private pointerUpTime = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly host: LitElement,
    private readonly pointing: Pointing,
  ) {}

  hostConnected(): void {
    this.connection = new AbortController();
    const root = this.host.renderRoot as ShadowRoot;
    const view = this.host.ownerDocument.defaultView;
    if (!view) return;
    this.listenToPointers(root, view, this.connection.signal);
    this.listenToKeys(root, view, this.connection.signal);
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.pointing.cancel();
  }

  private listenToPointers(root: ShadowRoot, view: Window, signal: AbortSignal): void {
    const { pointing } = this;
    listen(view, "pointerdown", signal, ({ isPrimary }) => {
      // A new first pointer means that an earlier press has lost its release.
      if (isPrimary) pointing.cancel();
      if (!pointing.isPressed()) pointing.isTaken = false;
    });
    listen(root, "pointerdown", signal, (event) => {
      const cell = event.isPrimary && event.button === 0 && cellAt(root, event);
      if (cell) pointing.press(event.pointerId, cell.position);
      // The keys act on the focused cell, and a touch that is taken would not focus it.
      if (cell && pointing.isTaken)
        (cell.element as HTMLElement).focus({ preventScroll: true, focusVisible: false });
    });
    // Only this stops a pan. `touch-action` would have to be set before the finger comes down.
    listen(
      root,
      "touchstart",
      signal,
      (event) => pointing.isTaken && event.cancelable && event.preventDefault(),
    );
    listen(root, "pointermove", signal, (event) => {
      if (!pointing.isPressed() && event.isPrimary) pointing.point(cellAt(root, event)?.position);
    });
    listen(root, "pointerout", signal, ({ relatedTarget }) => {
      if (!pointing.isPressed() && !root.contains(relatedTarget as Node | null)) pointing.point(undefined);
    });
    // A finger's events all go to the cell where it came down, so a press is followed by its coordinates.
    listen(view, "pointermove", signal, (event) => {
      if (!pointing.isPressed(event.pointerId)) return;
      if (event.buttons === 0) pointing.cancel();
      else pointing.point(cellAtPoint(root, event)?.position);
    });
    listen(view, "pointerup", signal, ({ pointerId, timeStamp }) => {
      this.pointerUpTime = timeStamp;
      pointing.release(pointerId);
    });
    listen(
      view,
      "pointercancel",
      signal,
      ({ pointerId }) => pointing.isPressed(pointerId) && pointing.cancel(),
    );
    listen(view, "blur", signal, ({ target }) => target === view && pointing.cancel());
    // A screen reader may click without a pointer.
    listen(root, "click", signal, (event) => {
      const isAlone = event.detail === 0 && event.timeStamp - this.pointerUpTime > CLICK_DELAY_MS;
      const cell = isAlone && cellAt(root, event);
      if (!cell) return;
      pointing.press("click", cell.position);
      pointing.release("click");
    });
  }

  private listenToKeys(root: ShadowRoot, view: Window, signal: AbortSignal): void {
    const { pointing } = this;
    listen(root, "focusin", signal, (event) => pointing.point(cellOf(event)?.position));
    listen(root, "focusout", signal, ({ relatedTarget }) => {
      if (root.contains(relatedTarget as Node | null)) return;
      if (PRESS_KEYS.some((key) => pointing.isPressed(key))) pointing.cancel();
      if (!pointing.isPressed()) pointing.point(undefined);
    });
    listen(root, "keydown", signal, (event) => {
      const { key, repeat, ctrlKey, metaKey, altKey } = event;
      const cell = cellOf(event);
      if (cell && PRESS_KEYS.includes(key) && !(repeat || ctrlKey || metaKey || altKey))
        pointing.press(key, cell.position);
    });
    listen(view, "keydown", signal, ({ key }) => key === "Escape" && pointing.cancel());
    listen(view, "keyup", signal, ({ key }) => pointing.release(key));
  }
}

// When a menu or a dialog opens or closes, something new appears under the finger or gets the focus. This module keeps
// the rest of the gesture, such as the second tap of a double tap, from activating it.

/** The longest interval between the two halves of a double tap or a double key press. */
const DOUBLE_MS = 400;
/** How far apart, in pixels, the two halves of a double tap may land. */
const NEAR = 40;

/** Installs listeners that suppress the rest of a gesture once its target has changed. */
export function guardGestures(): void {
  guardPointer();
  guardKeys();
}

function guardPointer(): void {
  let press: { target: Node; x: number; y: number; byTouch: boolean } | undefined;
  let releasedAt = 0;
  /** Whether the target of the previous press has since been removed or covered. */
  let displaced = false;
  let stray = false;

  listen("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp } = event;
    const byTouch = event.pointerType !== "mouse";
    displaced =
      press !== undefined &&
      Math.hypot(x - press.x, y - press.y) < NEAR &&
      !press.target.contains(document.elementFromPoint(press.x, press.y));
    stray = displaced && byTouch && timeStamp - releasedAt < DOUBLE_MS;
    // A suppressed tap does not replace `press`, so a third tap is suppressed too.
    if (stray) suppress(event);
    else press = { target: event.target as Node, x, y, byTouch };
  });
  listen("pointerup", ({ timeStamp }) => {
    releasedAt = timeStamp;
  });
  for (const type of ["mousedown", "click"] as const) {
    listen(type, (event) => {
      // A click from the keyboard or a screen reader has no pointer press.
      if (event.detail === 0 || !press) return;
      // A mouse click has a click count. A tap's click goes to whatever is under the finger when it lifts.
      stray ||= press.byTouch
        ? isOverlay(event.target as Node) !== isOverlay(press.target)
        : displaced && event.detail > 1;
      if (stray) suppress(event);
    });
  }
}

function guardKeys(): void {
  let last: KeyboardEvent | undefined;
  let pressed: EventTarget | null = null;

  listen("keydown", (event) => {
    const again = event.repeat || (event.key === last?.key && event.timeStamp - last.timeStamp < DOUBLE_MS);
    last = event;
    if (again && activates(event) && event.target !== pressed) suppress(event);
    else pressed = event.target;
  });
  // Space activates a button on `keyup`.
  listen("keyup", (event) => activates(event) && event.target !== pressed && suppress(event));
  listen("pointerdown", () => {
    last = undefined;
  });
}

function activates({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key === " ";
}

/** Whether a node is part of a dialog or a menu, or has been removed from the page. */
function isOverlay(node: Node): boolean {
  return !node.isConnected || (node instanceof Element && node.closest("dialog, menu-bar") !== null);
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

function suppress(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

// One gesture does one thing. A menu or a dialog that comes or goes puts something new under the finger or the
// focus, and the rest of the gesture must not reach it.

/** The longest wait between the two halves of a double tap, or of a key that is pressed twice. */
const DOUBLE_MS = 400;
/** How far apart, in pixels, the two halves of a double tap may land. */
const NEAR = 40;

/** Stops the rest of any gesture whose first part changed what is under it. */
export function guardGestures(): void {
  guardPointer();
  guardKeys();
}

function guardPointer(): void {
  let press: { target: Node; x: number; y: number; byTouch: boolean } | undefined;
  let releasedAt = 0;
  /** Whether the press before this one was on something that has since gone, or been covered. */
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
    // A stray tap leaves the first on record, so that a third is stray too.
    if (stray) suppress(event);
    else press = { target: event.target as Node, x, y, byTouch };
  });
  listen("pointerup", ({ timeStamp }) => {
    releasedAt = timeStamp;
  });
  for (const type of ["mousedown", "click"] as const) {
    listen(type, (event) => {
      // A key's click, or a screen reader's, belongs to no press.
      if (event.detail === 0 || !press) return;
      // A mouse counts its own clicks. A finger's click goes to whatever is there when it lifts.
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
  // Space presses a button as it comes up.
  listen("keyup", (event) => activates(event) && event.target !== pressed && suppress(event));
  listen("pointerdown", () => {
    last = undefined;
  });
}

function activates({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key === " ";
}

/** Whether this is part of something that lies over the game. */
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

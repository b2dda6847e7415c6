/** The longest interval between the two taps of a double tap. */
const DOUBLE_TAP_MS = 400;

/** Counts consecutive clicks on one target. `MouseEvent.detail` does that for a mouse, but on iOS it is always 1. */
export class ClickCounter {
  private byTouch = false;
  private last: { target: EventTarget | null; time: number; count: number } | undefined;

  /** Records the pointer type, because Safari reports every click as coming from a mouse. */
  down({ pointerType }: PointerEvent): void {
    this.byTouch = pointerType !== "mouse";
  }

  /** Returns 1 for a click, 2 for the second half of a double click, and 0 for a keyboard or screen reader click. */
  count({ detail, currentTarget, timeStamp: time }: MouseEvent, target = currentTarget): number {
    if (detail === 0 || !this.byTouch) return detail;
    const { last } = this;
    const count = last?.target === target && time - last.time < DOUBLE_TAP_MS ? last.count + 1 : 1;
    this.last = { target, time, count };
    return count;
  }
}

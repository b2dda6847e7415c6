/** The longest wait between the two halves of a double tap. */
const DOUBLE_TAP_MS = 400;

/** Counts the clicks in a row on one thing. A click's `detail` does that for a mouse, but on iOS it is always 1. */
export class ClickCounter {
  private byTouch = false;
  private last: { target: EventTarget | null; time: number; count: number } | undefined;

  /** Notes what is pressing, since Safari calls every click a mouse's. */
  down({ pointerType }: PointerEvent): void {
    this.byTouch = pointerType !== "mouse";
  }

  /** 1 for a click, 2 for the second half of a double one, and 0 for a key's or a screen reader's. */
  count({ detail, currentTarget, timeStamp: time }: MouseEvent, target = currentTarget): number {
    if (detail === 0 || !this.byTouch) return detail;
    const { last } = this;
    const count = last?.target === target && time - last.time < DOUBLE_TAP_MS ? last.count + 1 : 1;
    this.last = { target, time, count };
    return count;
  }
}

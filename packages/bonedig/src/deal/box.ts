import type { Placement } from "../layout.ts";

/** A line by its edges. `bottom` and `right` lie one past it. */
export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
  length: number;
}

/** The box of a line that starts at a row and column. */
export function boxAt(top: number, left: number, length: number, down: boolean): Box {
  return { top, left, bottom: top + (down ? length : 1), right: left + (down ? 1 : length), length };
}

/** The box of a strip, in a yard of this size. */
export function boxOf({ start, step, length }: Placement, size: number): Box {
  return boxAt(Math.floor(start / size), start % size, length, step > 1);
}

/** The strip of a box, in a yard of this size. */
export function placementInBox(box: Box, size: number): Placement {
  return { start: box.top * size + box.left, step: isDown(box) ? size : 1, length: box.length };
}

/** Whether a box runs down. One of a single cell does not. */
export function isDown({ top, bottom }: Box): boolean {
  return bottom > top + 1;
}

import type { Placement } from "../layout.ts";

/** The bounding box of a placement. `bottom` and `right` are exclusive. */
export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
  length: number;
}

/** Returns the box of a line that starts at a row and column. */
export function boxAt(top: number, left: number, length: number, down: boolean): Box {
  return { top, left, bottom: top + (down ? length : 1), right: left + (down ? 1 : length), length };
}

/** Converts a placement to its box. */
export function boxOf({ start, step, length }: Placement, size: number): Box {
  return boxAt(Math.floor(start / size), start % size, length, step > 1);
}

/** Converts a box back to a placement. */
export function placementInBox(box: Box, size: number): Placement {
  return { start: box.top * size + box.left, step: isDown(box) ? size : 1, length: box.length };
}

/** Whether a box runs down. One of a single cell does not. */
export function isDown({ top, bottom }: Box): boolean {
  return bottom > top + 1;
}

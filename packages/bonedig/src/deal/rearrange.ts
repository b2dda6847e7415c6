// Turns one layout into another by reflecting parts of it. Every step keeps the layout legal, however tight it is, so
// unlike a search this cannot fail.
import type { Random } from "@digfield/grid";
import type { Placement } from "../layout.ts";
import { type Box, boxAt, boxOf, isDown, placementInBox } from "./box.ts";

const MIRRORINGS = 1000;

type Rectangle = Omit<Box, "length">;

/** Returns another layout of the same lines, in the same order. `margin` is 1 if they may not touch. */
export function rearrange(placements: Placement[], size: number, random: Random, margin: 0 | 1): Placement[] {
  let boxes = placements.map((placement) => boxOf(placement, size));
  const anyBox = (): Box => boxes[random.below(boxes.length)];
  for (let round = 0; round < MIRRORINGS; round++) {
    const area = closure(union(anyBox(), anyBox()), boxes, margin);
    const isSquare = area.bottom - area.top === area.right - area.left;
    const mirror = MIRRORS[random.below(isSquare ? 3 : 2)];
    boxes = boxes.map((box) => (meets(box, area, 0) ? mirror(box, area) : box));
  }
  return boxes.map((box) => placementInBox(box, size));
}

/** Top to bottom, left to right, and about the diagonal, which only a square allows. */
const MIRRORS: ((box: Box, area: Rectangle) => Box)[] = [
  (box, { top, bottom }) => boxAt(top + bottom - box.bottom, box.left, box.length, isDown(box)),
  (box, { left, right }) => boxAt(box.top, left + right - box.right, box.length, isDown(box)),
  (box, { top, left }) => boxAt(top + box.left - left, left + box.top - top, box.length, !isDown(box)),
];

/** Grows a rectangle until each line lies wholly inside it, or clear of it by the margin. */
function closure(start: Rectangle, boxes: Box[], margin: number): Rectangle {
  let area = start;
  for (let inside = 0; ; ) {
    const met = boxes.filter((box) => meets(box, area, margin));
    if (met.length === inside) return area;
    inside = met.length;
    area = met.reduce(union, area);
  }
}

function meets(a: Rectangle, b: Rectangle, margin: number): boolean {
  return (
    a.top < b.bottom + margin &&
    b.top < a.bottom + margin &&
    a.left < b.right + margin &&
    b.left < a.right + margin
  );
}

function union(a: Rectangle, b: Rectangle): Rectangle {
  return {
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  };
}

import type { Position } from "@digfield/play";
import { positionOf } from "./cell.ts";

/** A cell that is drawn. */
export interface DrawnCell {
  element: Element;
  position: Position;
}

/** How far to look from a gap for a cell, in pixels. The longest reaches past the rounded corners of large cells. */
const REACHES = [2, 4, 8, 16, 32];
const STEPS = [-1, 0, 1];

/** Returns the cell under a pointer, or the nearest one if it is in a gap. A ruler or an overlay is off the board. */
export function cellAt(root: ShadowRoot, event: MouseEvent): DrawnCell | undefined {
  const { clientX: x, clientY: y } = event;
  const [target] = event.composedPath();
  // The target comes first, because a screen reader's click may have no coordinates.
  const hit = root.contains(target as Node) ? (target as Element) : root.elementFromPoint(x, y);
  if (!hit || !root.contains(hit)) return undefined;
  if (!hit.matches('[role="grid"], [role="row"]')) return cellIn(root, hit);
  const distance = ({ element }: DrawnCell): number => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    // A mouse event's coordinates are rounded down, and half a pixel decides which side of a narrow gap is nearer.
    const [across, down] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
    return Math.hypot(Math.max(left - across, across - right, 0), Math.max(top - down, down - bottom, 0));
  };
  for (const reach of REACHES) {
    const around = STEPS.flatMap((down) =>
      STEPS.flatMap(
        (across) => cellIn(root, root.elementFromPoint(x + across * reach, y + down * reach)) ?? [],
      ),
    );
    if (around.length > 0) return around.sort((a, b) => distance(a) - distance(b))[0];
  }
  return undefined;
}

/** Returns the cells that are drawn at a position and, if `radius` is 1, around it. */
export function cellsAround(root: ShadowRoot, { row, column }: Position, radius: 0 | 1): DrawnCell[] {
  const near = (attribute: string, index: number): string =>
    `:is(${(radius ? STEPS : [0]).map((step) => `[${attribute}="${index + step + 1}"]`)})`;
  const elements = root.querySelectorAll(`${near("aria-rowindex", row)} > ${near("aria-colindex", column)}`);
  return [...elements].flatMap((element) => cellIn(root, element) ?? []);
}

function cellIn(root: ShadowRoot, target: Element | null): DrawnCell | undefined {
  const element = root.contains(target) ? target?.closest('[role="gridcell"]') : undefined;
  const position = positionOf(element);
  return element && position ? { element, position } : undefined;
}

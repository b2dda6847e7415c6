import type { Position } from "@digfield/play";
import { positionOf } from "./cell.ts";
import { HEX_HEIGHT } from "./geometry.ts";

/** A cell that is drawn. */
export interface DrawnCell {
  element: Element;
  position: Position;
}

/** How far to look from a gap for a cell, in pixels. The longest reaches past the rounded corners of large cells. */
const REACHES = [2, 4, 8, 16, 32];
const STEPS = [-1, 0, 1];
/** Half of the widest gap between cells, and a pixel for rounding. */
const HALF_WIDEST_GAP = 4;

/** Returns the cell under a pointer, or the nearest one if it is in a gap. A hole, a ruler or an overlay is off the board. */
export function cellAt(root: ShadowRoot, event: MouseEvent): DrawnCell | undefined {
  const [target] = event.composedPath();
  // The target comes first, because a screen reader's click may have no coordinates.
  return cellAtPoint(root, event, root.contains(target as Node) ? (target as Element) : undefined);
}

/** Like `cellAt`, but goes by the event's coordinates unless the element that they hit is passed. */
export function cellAtPoint(root: ShadowRoot, event: MouseEvent, hit?: Element): DrawnCell | undefined {
  const { clientX: x, clientY: y } = event;
  const cell = cellOrHoleAt(root, x, y, hit ?? root.elementFromPoint(x, y));
  return cell && isPlayable(cell) ? cell : undefined;
}

function cellOrHoleAt(root: ShadowRoot, x: number, y: number, hit: Element | null): DrawnCell | undefined {
  if (!hit || !root.contains(hit)) return undefined;
  if (!hit.matches('[role="grid"], [role="row"]')) return cellIn(root, hit);
  const isHex = hit.closest("[data-hex]") !== null;
  const distance = ({ element }: DrawnCell): number => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    // A mouse event's coordinates are rounded down, and half a pixel decides which side of a narrow gap is nearer.
    const [across, down] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
    if (isHex) {
      const [dx, dy] = [Math.abs(across - (left + right) / 2), Math.abs(down - (top + bottom) / 2)];
      return Math.max(dx, dx / 2 + dy / HEX_HEIGHT) - (right - left) / 2;
    }
    return Math.hypot(Math.max(left - across, across - right, 0), Math.max(top - down, down - bottom, 0));
  };
  for (const reach of REACHES) {
    const around = STEPS.flatMap((down) =>
      STEPS.flatMap(
        (across) => cellIn(root, root.elementFromPoint(x + across * reach, y + down * reach)) ?? [],
      ),
    );
    const [nearest] = around.sort((a, b) => distance(a) - distance(b));
    // The notches along the edge of a hex board are not gaps.
    if (nearest && !(isHex && distance(nearest) > HALF_WIDEST_GAP)) return nearest;
  }
  return undefined;
}

/** Returns the cells that are drawn at these positions. */
export function drawnCells(root: ShadowRoot, positions: Position[]): DrawnCell[] {
  if (positions.length === 0) return [];
  const selectors = positions.map(
    ({ row, column }) => `[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`,
  );
  return [...root.querySelectorAll(selectors.join())]
    .flatMap((element) => cellIn(root, element) ?? [])
    .filter(isPlayable);
}

function isPlayable({ element }: DrawnCell): boolean {
  return element.getAttribute("data-look") !== "hole";
}

function cellIn(root: ShadowRoot, target: Element | null): DrawnCell | undefined {
  const element = root.contains(target) ? target?.closest('[role="gridcell"]') : undefined;
  const position = positionOf(element);
  return element && position ? { element, position } : undefined;
}

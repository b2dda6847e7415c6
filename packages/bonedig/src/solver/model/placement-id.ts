import type { Branded } from "@digfield/common";
import type { CellIndex, CellState } from "./constraints.ts";

/**
 * A placement without its length, as an array index: a first cell and a direction. Horizontal placements have the
 * number of their first cell, and vertical ones come after them. So adding a number of cells to an id shifts the
 * placement that far, and keeps its direction.
 */
export type PlacementId = Branded<"placement id">;

/** Along a row, to the right. */
export const ACROSS = 0;
/** Along a column, downwards. */
export const DOWN = 1;

/** The way that a line runs from its first cell: `ACROSS` or `DOWN`. */
export type Direction = Branded<"direction">;

/** Returns the number of placement ids, including those where a line would leave the yard. */
export function placementCount(size: number): number {
  return 2 * size * size;
}

/** The placement that starts at a cell. */
export function placementAt(size: number, start: CellIndex, direction: Direction): PlacementId {
  return direction * size * size + start;
}

/** A placement's first cell. */
export function startOf(size: number, placement: PlacementId): CellIndex {
  const area = size * size;
  return placement < area ? (placement as number) : placement - area;
}

/** A placement's stride: what to add to one of its cells to get the next. */
export function strideOf(size: number, placement: PlacementId): number {
  return placement < size * size ? 1 : size;
}

/** The placement with the same first cell that runs the other way. */
export function turned(size: number, placement: PlacementId): PlacementId {
  const area = size * size;
  return placement < area ? placement + area : placement - area;
}

/** Adds an amount to the total of each cell that a line covers in this placement. */
export function addAlong(
  totals: number[],
  size: number,
  placement: PlacementId,
  length: number,
  amount: number,
): void {
  const stride = strideOf(size, placement);
  for (let bone = 0, cell = startOf(size, placement); bone < length; bone++, cell += stride)
    totals[cell] += amount;
}

/** For each placement, the longest line that fits there on cells whose state is usable. */
export function roomFrom(
  size: number,
  cells: readonly CellState[],
  isUsable: (state: CellState) => boolean,
): number[] {
  const area = size * size;
  const room = new Array<number>(placementCount(size));
  for (let row = size - 1; row >= 0; row--) {
    for (let column = size - 1; column >= 0; column--) {
      const cell = row * size + column;
      const usable = isUsable(cells[cell]);
      room[cell] = usable ? 1 + (column + 1 < size ? room[cell + 1] : 0) : 0;
      room[area + cell] = usable ? 1 + (row + 1 < size ? room[area + cell + size] : 0) : 0;
    }
  }
  return room;
}

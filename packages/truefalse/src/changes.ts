// The cells that one move changed, packed for the history. Each entry is twice the cell's index in reading order, plus
// 1 if the cell was marked before the move.
import type { Position } from "@digfield/grid";

export type Changes = readonly number[] | Int32Array;

export function packChange(cell: number, wasMarked: boolean): number {
  return 2 * cell + (wasMarked ? 1 : 0);
}

export function hadMark(change: number): boolean {
  return (change & 1) === 1;
}

/** Returns the positions of the changed cells, in the same order. */
export function positionsOf(changes: Changes, columns: number): Position[] {
  const positions = new Array<Position>(changes.length);
  for (let index = 0; index < changes.length; index++) {
    const cell = changes[index] >> 1;
    positions[index] = { row: (cell / columns) | 0, column: cell % columns };
  }
  return positions;
}

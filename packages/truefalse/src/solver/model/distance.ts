import type { NeighbourTable } from "@digfield/grid";
import { type CellIndex, columnOf, rowOf } from "./packing.ts";

/**
 * Returns a function that gives the number of steps between neighbours from `centre` to a cell. For a cell beyond
 * `reach`, that function returns some number that is greater than `reach`.
 */
export function distancesFrom(
  table: NeighbourTable,
  centre: CellIndex,
  reach: number,
): (cell: CellIndex) => number {
  if (!table.shape) {
    // On the square grid this is the Chebyshev distance, which needs no search.
    const [row, column] = [rowOf(table, centre), columnOf(table, centre)];
    return (cell) => Math.max(Math.abs(rowOf(table, cell) - row), Math.abs(columnOf(table, cell) - column));
  }
  const distances = new Map([[centre, 0]]);
  for (const [cell, distance] of distances) {
    if (distance >= reach) break;
    for (const offset of table.offsets(cell))
      if (!distances.has(cell + offset)) distances.set(cell + offset, distance + 1);
  }
  return (cell) => distances.get(cell) ?? reach + 1;
}

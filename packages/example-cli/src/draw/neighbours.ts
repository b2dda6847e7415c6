import { NeighbourTable, type Position } from "@digfield/grid";
import type { Match } from "@digfield/play";

export function neighbourTableOf(match: Match): NeighbourTable {
  const { cells } = match.view();
  return NeighbourTable.of(cells.length, cells[0].length, match.shape);
}

export function isStaggered({ shape }: Match): boolean {
  return shape?.neighbours === "hex";
}

/** Whether some cell's neighbours are not simply the cells around it. */
export function hasOtherNeighbours({ shape }: Match): boolean {
  return Boolean(shape?.neighbours || shape?.wrap);
}

/** Returns the neighbours of a cell, unless they are simply the cells around it. */
export function neighboursToShow(match: Match, at: Position): Position[] {
  if (!hasOtherNeighbours(match)) return [];
  const around = neighbourTableOf(match).around(at);
  const isFar = ({ row, column }: Position): boolean =>
    Math.max(Math.abs(row - at.row), Math.abs(column - at.column)) > 1;
  return match.shape?.neighbours || around.some(isFar) ? around : [];
}

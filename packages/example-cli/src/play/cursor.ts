// Moves the cursor of the full screen, which never rests on a hole.
import type { NeighbourTable, Position } from "@digfield/grid";

/** Returns the cursor after a step in rows or in columns. An infinite step goes to the last cell in its direction. */
export function movedCursor(
  table: NeighbourTable,
  from: Position,
  [down, across]: [number, number],
): Position {
  const inLine = cellsOf(table).filter(({ row, column }) =>
    down
      ? column === from.column && (row - from.row) * down > 0
      : row === from.row && (column - from.column) * across > 0,
  );
  if (down + across < 0) inLine.reverse();
  if (!Number.isFinite(down + across)) return inLine.at(-1) ?? from;
  if (across) return inLine[0] ?? from;

  const ahead = cellsOf(table).filter(({ row }) => (row - from.row) * down > 0);
  const nextRow = ahead.filter(({ row }) => row === ahead.at(down > 0 ? 0 : -1)?.row);
  // The cursor skips a row only if another column leads to it, so that every cell can be reached.
  const maySkip = nextRow.some(({ column }) => table.contains({ row: from.row, column }));
  return (maySkip ? inLine[0] : undefined) ?? nearest(nextRow, from) ?? from;
}

/** Returns the cell that is nearest to a position, which may be a hole or off the board. */
export function nearestCell(table: NeighbourTable, at: Position): Position {
  return table.contains(at) ? at : (nearest(cellsOf(table), at) ?? at);
}

function nearest(cells: Position[], at: Position): Position | undefined {
  const distance = ({ row, column }: Position): number => Math.hypot(row - at.row, column - at.column);
  return cells.toSorted((one, other) => distance(one) - distance(other))[0];
}

function cellsOf(table: NeighbourTable): Position[] {
  const { size, columns } = table;
  return Array.from({ length: size }, (_, cell) => ({
    row: Math.floor(cell / columns),
    column: cell % columns,
  })).filter((at) => table.contains(at));
}

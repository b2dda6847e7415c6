import { type ErrorCode, mustBe } from "./error.ts";

/**
 * The coordinates of a cell. Both count from 0, starting at the top left.
 * @category Boards
 */
export interface Position {
  /** The row, counted from the top. */
  row: number;
  /** The column, counted from the left. */
  column: number;
}

/** Whether a value of any type is a pair of whole numbers on a board of this size. */
export function isOnBoard(at: unknown, rows: number, columns: number): at is Position {
  if (typeof at !== "object" || at === null) return false;
  const { row, column } = at as Position;
  if (!Number.isInteger(row) || !Number.isInteger(column)) return false;
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** Returns a copy of a position, without any other property that the caller's object has. */
export function copyPosition(at: Position): Position {
  // Adding 0 turns -0 into 0, as JSON would.
  return { row: at.row + 0, column: at.column + 0 };
}

/** Returns the error for a value that is not a position on a board of this size. */
export function offBoardError(
  name: string,
  at: unknown,
  rows: number,
  columns: number,
  code?: ErrorCode,
): Error {
  return mustBe(name, `a position in rows 0 to ${rows - 1} and columns 0 to ${columns - 1}`, at, code);
}

export function isSameCell(one: Position, other: Position | undefined): boolean {
  return one.row === other?.row && one.column === other.column;
}

/** Returns the positions of the cells that match, in reading order. */
export function positionsWhere<T>(
  cells: readonly (readonly T[])[],
  matches: (cell: T, at: Position) => boolean,
): Position[] {
  const positions: Position[] = [];
  for (let row = 0; row < cells.length; row++) {
    for (let column = 0; column < cells[row].length; column++) {
      const at = { row, column };
      if (matches(cells[row][column], at)) positions.push(at);
    }
  }
  return positions;
}

import { type ErrorCode, mustBe } from "./error.ts";

/**
 * A cell's place on a board. Both numbers count from 0, from the top left.
 * @category Boards
 */
export interface Position {
  /** How far down. */
  row: number;
  /** How far across. */
  column: number;
}

/** Whether a value of any type is a pair of whole numbers on a board of this size. */
export function isOnBoard(at: unknown, rows: number, columns: number): at is Position {
  if (typeof at !== "object" || at === null) return false;
  const { row, column } = at as Position;
  if (!Number.isInteger(row) || !Number.isInteger(column)) return false;
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** The up to eight positions that touch one, in reading order. */
export function around(at: Position, rows: number, columns: number): Position[] {
  const found: Position[] = [];
  for (let row = Math.max(at.row - 1, 0); row <= Math.min(at.row + 1, rows - 1); row++) {
    for (let column = Math.max(at.column - 1, 0); column <= Math.min(at.column + 1, columns - 1); column++) {
      if (row !== at.row || column !== at.column) found.push({ row, column });
    }
  }
  return found;
}

/** A position's two numbers in a new object, so that nothing else of the caller's is kept. */
export function copyOf(at: Position): Position {
  // Adding 0 turns -0 into 0, as JSON would.
  return { row: at.row + 0, column: at.column + 0 };
}

/** The error for a value that is not a position on a board of this size. */
export function offBoard(name: string, at: unknown, rows: number, columns: number, code?: ErrorCode): Error {
  return mustBe(name, `a position in rows 0 to ${rows - 1} and columns 0 to ${columns - 1}`, at, code);
}

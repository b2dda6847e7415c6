// Cells as Battleship and spreadsheets name them: a column's letters, and then a row's number.
import { checkRecord, checkType, checkWhole } from "./checks/arguments.ts";
import type { Position } from "./position.ts";

const A = "A".charCodeAt(0);
const LETTERS = 26;

/**
 * Returns the letters of a column: `A` for 0, `Z` for 25, and then `AA`.
 * @category Text
 */
export function formatColumn(column: number): string {
  checkWhole("column", column, 0, Number.MAX_SAFE_INTEGER);
  const last = String.fromCharCode(A + (column % LETTERS));
  return column < LETTERS ? last : formatColumn(Math.floor(column / LETTERS) - 1) + last;
}

/**
 * Returns a position in Battleship's notation, the column's letters and then the row's number: `B7` is row 7,
 * column 2, counted from 1.
 * @category Text
 */
export function formatLettered(at: Position): string {
  checkRecord("A position", at);
  return formatColumn(at.column) + (checkWhole("row", at.row, 0) + 1);
}

/**
 * Parses a position in Battleship's notation, such as `B7`, `b7`, `b-7` or `B 7`. Returns `undefined` for any other
 * text.
 * @category Text
 */
export function parseLettered(text: string): Position | undefined {
  checkType("The text", text, "string");
  const [, letters, digits] = /^([A-Z]{1,3})[\s,-]{0,9}(\d{1,4})$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - A + 1, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

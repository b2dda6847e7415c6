import { mustBe } from "./error.ts";
import type { Position } from "./position.ts";

/**
 * Returns a position in words for a player, with the row and the column counted from 1.
 *
 * @example
 * ```ts
 * import { formatPosition } from "@digfield/grid";
 *
 * console.log(formatPosition({ row: 1, column: 2 })); // row 2, column 3
 * ```
 * @category Text
 */
export function formatPosition(at: Position): string {
  if (Number.isFinite(at?.row) && Number.isFinite(at.column)) return describePosition(at);
  throw mustBe("A position", "a row and a column, as numbers", at);
}

/** Like {@link formatPosition}, but accepts any two numbers, since a refusal repeats the invalid position. */
export function describePosition({ row, column }: Position): string {
  // Rounding hides the noise that taking 1 from a typed 0.1 leaves behind.
  const plusOne = (index: number): number =>
    Number.isInteger(index) ? index + 1 : Number((index + 1).toPrecision(12));
  return `row ${plusOne(row)}, column ${plusOne(column)}`;
}

/** Returns the text with its first letter in upper case. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Returns a count with its noun in the singular or the plural: "1 dig", "2 digs". */
export function pluralize(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

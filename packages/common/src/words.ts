import { mustBe } from "./error.ts";
import type { Position } from "./position.ts";

/**
 * A position as people say it, counted from 1.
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
  if (Number.isFinite(at?.row) && Number.isFinite(at.column)) return place(at);
  throw mustBe("A position", "a row and a column, as numbers", at);
}

/** The same for any two numbers, since a refusal repeats what was asked for. */
export function place({ row, column }: Position): string {
  // Rounding hides the noise that taking 1 from a typed 0.1 leaves behind.
  const plusOne = (index: number): number =>
    Number.isInteger(index) ? index + 1 : Number((index + 1).toPrecision(12));
  return `row ${plusOne(row)}, column ${plusOne(column)}`;
}

/** The same words, to start a sentence. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A count with its noun: "1 dig", "2 digs". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

import type { Position } from "@digfield/grid";

/** A count with its noun: "1 dig", "2 digs". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A position as people count it, to start a sentence. */
export function place({ row, column }: Position): string {
  // Rounding hides the noise that taking 1 from a typed 0.1 leaves behind.
  const plusOne = (index: number): number => Number((index + 1).toPrecision(12));
  return `Row ${plusOne(row)}, column ${plusOne(column)}`;
}

/** The message for a position that is not on a board (B8). */
export function outside(at: Position, board: string, rows: number, columns: number): string {
  return `${place(at)} is outside the ${board}. Use whole numbers: rows 1 to ${rows} and columns 1 to ${columns}.`;
}

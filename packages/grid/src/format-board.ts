import type { Position } from "@digfield/common";
import { checkList, checkRecord, checkType, formatColumn, mustBe } from "@digfield/common";

/** Wider than any console, and far short of the longest string. */
const MAX_WIDTH = 10_000;

/**
 * Formats a board for a console: a line of column numbers, and then each row after its own number, all counted
 * from 1. {@link parseBoard} reads the result.
 *
 * @param cells - The text of each cell.
 * @param options - The width of the columns, their labels, and colour.
 * @example
 * ```ts
 * import { formatBoard } from "@digfield/grid";
 *
 * console.log(formatBoard([[".", "X"], ["o", "."]]));
 * //     1  2
 * //  1  .  X
 * //  2  o  .
 * ```
 * @category Text
 */
export function formatBoard(
  cells: readonly (readonly string[])[],
  options: {
    /** The minimum width of a column, without the space that separates it from the next. The default is 2. */
    width?: number;
    /** Whether the columns are labelled with letters instead of numbers. */
    lettered?: boolean;
    /** Whether every second row is shifted half a cell to the right, as on a hex board. */
    staggered?: boolean;
    /** Wraps the padded text of one cell, for example in colour codes, which then do not affect the alignment. */
    paint?: (text: string, at: Position) => string;
  } = {},
): string {
  checkList("cells", cells, "an array of strings", Array.isArray);
  for (const [row, texts] of cells.entries())
    checkList(`cells[${row}]`, texts, "a string", (text) => typeof text === "string");
  checkRecord("The options", options);
  const { width = 2, paint = (text: string): string => text } = options;
  if (!Number.isFinite(width) || width > MAX_WIDTH)
    throw mustBe("width", `a number up to ${MAX_WIDTH}`, width);
  checkType("paint", paint, "function");
  const numbers = (cells[0] ?? []).map((_, column) =>
    options.lettered ? formatColumn(column) : String(column + 1),
  );
  const needed = [numbers, ...cells].flat().reduce((most, text) => Math.max(most, text.length), width);
  // Half a cell is a whole number of characters only if a cell and its gap have an even width.
  const widest = options.staggered ? Math.floor(needed) | 1 : needed;
  const stagger = options.staggered ? " ".repeat((widest + 1) / 2) : "";
  const margin = Math.max(String(cells.length).length, 2);
  const line = (label: string, texts: string[]): string => [label.padStart(margin), ...texts].join(" ");
  const pad = (text: string): string => text.padStart(widest);
  const rows = cells.map((texts, row) =>
    line(
      String(row + 1).padStart(margin) + (row % 2 ? stagger : ""),
      texts.map((text, column) => paint(pad(text), { row, column })),
    ),
  );
  return [line("", numbers.map(pad)), ...rows].join("\n");
}

import { cellsOf, headerOf, headerPattern, isLiteral, readHeaders, rowsOf } from "@digfield/common";
import { Grid } from "./grid.ts";
import { checkNotation, type Notation } from "./notation.ts";

/**
 * A board that was read from text.
 * @category Text
 */
export interface ParsedBoard<Cell> {
  /** The cells. */
  cells: Grid<Cell>;
  /** The line on which the board starts, counted from 1. */
  line: number;
  /** Each header that was found, with its value in lower case and its line. */
  headers: Map<
    string,
    {
      /** What follows the name. */
      value: string;
      /** Counted from 1. */
      line: number;
    }
  >;
  /** The title of the board, if the text is a transcript of a game. */
  title: string | undefined;
}

/**
 * Parses a board that was typed, saved from a spreadsheet, or pasted from a chat or a console. Text that is
 * unreadable or ambiguous throws `invalid-text`, with the line and the cause.
 *
 * @example
 * ```ts
 * import { parseBoard } from "@digfield/grid";
 *
 * const { cells } = parseBoard("My puzzle\r\n#,.\r\n.,#\r\n", {
 *   cell: (text) => (text === "#" ? true : text === "." ? false : undefined),
 *   legend: "Cells are # (on) and . (off).",
 *   maxSide: 20,
 * });
 * console.log(cells.toArray()); // [[true, false], [false, true]]
 * ```
 * @category Text
 */
export function parseBoard<Cell>(text: string, notation: Notation<Cell>): ParsedBoard<Cell> {
  checkNotation(notation);
  const { legend, maxSide } = notation;
  const alphabet = { isCell: (cell: string): boolean => notation.cell(cell) !== undefined, legend, maxSide };
  const patterns = Object.fromEntries((notation.headers ?? []).map((name) => [name, headerPattern(name)]));
  const source = readHeaders(text, patterns, notation.title ?? undefined, isLiteral(alphabet));
  const headers: ParsedBoard<Cell>["headers"] = new Map();
  for (const name of new Set(source.headers.map((header) => header.name))) {
    const header = headerOf(source, name);
    if (header) headers.set(name, { value: header.value, line: header.line });
  }
  const { rows, line } = rowsOf(source, alphabet);
  const cells = Grid.from(cellsOf(rows, alphabet)).map((cell) => notation.cell(cell) as Cell);
  return { cells, line, headers, title: source.title?.text };
}

import { isCells, isDamagedRow, isRuler, type Row, readRows, rowOf, tooBig } from "./board-rows.ts";
import { DigfieldError, describe } from "./error.ts";
import { Grid } from "./grid.ts";
import { checkNotation, type Notation } from "./notation.ts";
import { type Line, linesOf, textError } from "./text-lines.ts";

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
  /** The title of the board, where the text is a record of play. */
  title: string | undefined;
}

/** How many lines that are neither blank nor rows may surround a board. */
export const MAX_PROSE = 1000;

/**
 * Reads a board as people bring it: typed, saved from a spreadsheet, or pasted from a chat or a console.
 * Whatever is ambiguous throws `invalid-text`, with the line and the cause.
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
  let title: Line | undefined;
  for (const line of linesOf(text)) if (notation.title?.test(line.text)) title = line;

  const headers: ParsedBoard<Cell>["headers"] = new Map();
  const readHeader = headerReader(notation.headers ?? [], headers);
  if (title) {
    const listed = /\(([^()]*)\)/.exec(title.text)?.[1].split(/,(?=\s*[a-z])/i) ?? [];
    for (const part of listed) readHeader({ number: title.number, text: part });
  }
  const rows: Row[] = [];
  for (const line of linesOf(text)) {
    if (title ? line.number <= title.number : readHeader(line)) continue;
    const row = rowOf(line, notation);
    rows.push(row);
    if (title && !isCells(row, notation) && !isRuler(row)) break;
    if (rows.length > notation.maxSide + MAX_PROSE) throw tooBig(line, "rows", notation.maxSide);
  }
  const block = findBlock(rows, notation, title);
  const cells = Grid.from(readRows(block, notation));
  const between = [...headers.values()].find(
    ({ line }) => line > block[0].number && line < block[block.length - 1].number,
  );
  if (between)
    throw textError(between.line, "this line has rows above and below it. Give one board at a time.");
  return { cells, line: block[0].number, headers, title: title?.text };
}

/** The lines of the board: from the first row of cells to the last, with any damaged rows at its ends. */
function findBlock<Cell>(rows: Row[], notation: Notation<Cell>, title: Line | undefined): Row[] {
  const isRow = (row: Row): boolean => isCells(row, notation) && !isRuler(row);
  let first = rows.findIndex(isRow);
  let last = rows.findLastIndex(isRow);
  if (first < 0) {
    // With no sound row, the line that is most like one gives the most helpful error.
    const likeliest = rows.find((row) => isDamagedRow(row, row, notation));
    const problem = "There is no board in this text.";
    if (!likeliest && title) throw textError(title.number, "no board follows this title.");
    if (!likeliest) throw new DigfieldError("invalid-text", `${problem} ${notation.legend}`);
    first = last = rows.indexOf(likeliest);
  }
  const belongs = (index: number, beside: number): boolean =>
    index in rows &&
    (isCells(rows[index], notation) ||
      isRuler(rows[index]) ||
      isDamagedRow(rows[index], rows[beside], notation));
  const stray = rows.find((_, index) => index > first && index < last && !belongs(index, first));
  if (stray) {
    throw textError(
      stray.number,
      `${describe(stray.text.trim())} is not a row, but has rows above and below it. Give one board at a time.`,
    );
  }
  const [top, bottom] = [first, last];
  while (belongs(first - 1, top)) first--;
  while (belongs(last + 1, bottom)) last++;
  return rows.slice(first, last + 1);
}

/** Matches a header's line, and captures its value. "False flags = 3" and "false-flags:,3,," are both headers. */
export function headerPattern(name: string): RegExp {
  const loose = name.replaceAll("-", "[-\\u2010-\\u2015_ ]?").replace(/s$/, "s?");
  return new RegExp(`^[\\s,;]*${loose}(?: *[:=\\t,;]| +(?=\\d))(.*)`, "i");
}

/** Makes a function that files a line under `headers` if it is one, and says whether it was. */
function headerReader(
  names: readonly string[],
  headers: ParsedBoard<unknown>["headers"],
): (line: Line) => boolean {
  const patterns = names.map(headerPattern);
  return (line) => {
    const index = patterns.findIndex((pattern) => pattern.test(line.text));
    if (index < 0) return false;
    const words =
      patterns[index]
        .exec(line.text)?.[1]
        .toLowerCase()
        .split(/[\s,;]+/) ?? [];
    const value = words.filter(Boolean).join(" ");
    const earlier = headers.get(names[index]);
    if (earlier && earlier.value !== value) {
      throw textError(
        line.number,
        `${names[index]} is ${describe(value)} here, but ${describe(earlier.value)} on line ${earlier.line}.`,
      );
    }
    headers.set(names[index], { value, line: line.number });
    return true;
  };
}

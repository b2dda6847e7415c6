// The last stage of reading a board: rows into cells, which each game then gives a meaning.
import { type DigfieldError, describe } from "../error.ts";
import { pluralize } from "../words.ts";
import { type SourceLine, textError } from "./lines.ts";

/** The cells that a game's text may have. */
export interface Alphabet {
  /** Whether a text in lower case is a cell. */
  isCell(text: string): boolean;
  /** A sentence that lists the cells, for error messages. */
  legend: string;
  /** The most rows, and the most columns, that a board may have. */
  maxSide: number;
  /** The highest number that a corner can show, if there is one. A line that counts past it is a ruler. */
  maxCorner?: number;
}

/** A few more cells than the widest row has with its label. Splitting stops there, which bounds the work. */
const limitOf = ({ maxSide }: Alphabet): number => Math.min(maxSide + 3, 2 ** 30);

/** Splits a line at spaces, tabs, commas and semicolons, and at the brackets of a cursor. */
export function wordsOf(text: string, alphabet: Alphabet): string[] {
  // An empty pair of brackets is some cell, and an array that was not split is several rows, so neither may vanish.
  const marked = text.replaceAll("[ ]", " ⟦⟧ ").replace(/\[\[|\], ?\[/g, " ⟦ ");
  const words = marked.split(/[\s,;[\]]+/, limitOf(alphabet) + 1).filter(Boolean);
  // "=" and "'" in front keep a spreadsheet from reading a cell as a date, and Python quotes a cell with "'".
  if (!/[=']/.test(text)) return words;
  return words.map((word) => word.replace(/^[='](?=[^='])|(?<=.)'$/g, ""));
}

/** Returns the cells in a word: itself, or else its characters, as cells may be written with nothing between them. */
export function unpacked(word: string, alphabet: Alphabet): string[] {
  if (word.includes("/") || alphabet.isCell(word.toLowerCase())) return [word];
  return [...word.slice(0, 2 * limitOf(alphabet))];
}

/** Returns the text of each cell in a row. */
export function textsOf(text: string, alphabet: Alphabet): string[] {
  const words = wordsOf(text, alphabet);
  return words.length === 1 ? unpacked(words[0], alphabet) : words;
}

/** Whether a text has nothing but cells, set apart or not. */
export function isCells(text: string, alphabet: Alphabet): boolean {
  const words = wordsOf(text, alphabet);
  const isCell = (cell: string): boolean => alphabet.isCell(cell.toLowerCase());
  return words.length > 0 && words.every((word) => isCell(word) || unpacked(word, alphabet).every(isCell));
}

/** Whether a game's cells include a character that would otherwise be taken for quoting, a frame or a remark. */
export function isLiteral({ isCell }: Alphabet): boolean {
  return [..."><|+=:/←⬅─│┃║═┼"].some(isCell);
}

/** Whether some line is a row of a NumPy or Python array that has one of these numbers, such as -1 for a hidden cell. */
export function hasNumbers(lines: SourceLine[], numbers: string): boolean {
  const wanted = new RegExp(`(?:^|[\\s,;[])(?:${numbers})(?:$|[\\s,;\\]])`);
  const isNumbers = (text: string): boolean => !/[^-\d\s,;[\]]|-(?!\d)|\d-|\d{3}/.test(text);
  return lines.some(({ text }) => isNumbers(text) && /\d[\s,;]+-?\d/.test(text) && wanted.test(text));
}

/** Returns the cells of a board's rows, in lower case. Throws unless they make a rectangle. */
export function cellsOf(rows: SourceLine[], alphabet: Alphabet): string[][] {
  if (rows.length > alphabet.maxSide) throw tooBigError(rows[alphabet.maxSide], "rows", alphabet);
  const read = rows.map((row) => readRow(row, alphabet));
  const [first] = read;
  const other = `line ${rows[0].number}`;
  for (const [index, { cells, isPacked, emptyBefore, hasEmptyAfter }] of read.entries()) {
    const fault = (problem: string): DigfieldError => textError(rows[index].number, problem);
    if (cells.length !== first.cells.length) {
      const widths = `This one has ${pluralize(cells.length, "cell")}, but ${other} has ${first.cells.length}.`;
      throw fault(`the rows are ragged. ${widths}`);
    }
    if (isPacked !== first.isPacked)
      throw fault(`only one of this row and ${other} has its cells set apart. Write all rows alike.`);
    if (emptyBefore !== first.emptyBefore && hasEmptyAfter !== first.hasEmptyAfter)
      throw fault(`this row does not start in the same column as ${other}. ${alphabet.legend}`);
  }
  return read.map(({ cells }) => cells);
}

function readRow(
  row: SourceLine,
  alphabet: Alphabet,
): { cells: string[]; isPacked: boolean; emptyBefore: number; hasEmptyAfter: boolean } {
  const start = row.text.search(/[^\s,;]/);
  const end = row.text.search(/(?<![\s,;])[\s,;]*$/);
  if (/[,;\t] *[,;\t]/.test(row.text.slice(start, end)))
    throw textError(row.number, `a cell is empty. ${alphabet.legend}`);
  const texts = textsOf(row.text, alphabet);
  if (texts.length > alphabet.maxSide) throw tooBigError(row, "columns", alphabet);
  const cells = texts.map((text) => text.toLowerCase());
  const stray = cells.findIndex((cell) => !alphabet.isCell(cell));
  if (stray >= 0) throw notACellError(row, texts[stray], alphabet);
  return {
    cells,
    isPacked: wordsOf(row.text, alphabet).length === 1,
    emptyBefore: row.text.slice(0, start).replace(/[^,;\t]/g, "").length,
    hasEmptyAfter: /[,;\t]/.test(row.text.slice(end)),
  };
}

/** What spreadsheets make of `1/1`: `1-Jan`, `Jan-00`, `01/01/2026`, `01. Jan`, or the day's number. */
const DATE =
  /^(\d{1,2}[-./]\p{L}{3,}.*|\p{L}{3,}\.?[-./]\d+|\d+[-./]\d+[-./]\d*|0\d[-./]\d*|\d+-\d+|[34]\d{4})$/u;

/** Returns the error for a text in a row that is not a cell. */
export function notACellError({ number }: SourceLine, text: string, { legend }: Alphabet): DigfieldError {
  const advice = DATE.test(text)
    ? "looks like a date that a spreadsheet made of a cell. Format the cells as text and enter them again."
    : `is not a cell. ${legend}`;
  return textError(number, `${describe(text.replace("⟦", "[").replace("⟧", " ]"))} ${advice}`);
}

/** Returns the error for a board past the size limit. */
export function tooBigError(
  { number }: SourceLine,
  what: "rows" | "columns",
  { maxSide }: Alphabet,
): DigfieldError {
  return textError(number, `the board is past the limit of ${maxSide} ${what}.`, "limit-exceeded");
}

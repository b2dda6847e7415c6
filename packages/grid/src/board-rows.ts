// Finds the rows of a board among lines of text. The danger is a damaged first or last row passing for a
// title, which would silently give a smaller board. So a line beside the board must be plainly prose.
import { describe } from "./error.ts";
import { formatColumn } from "./lettered.ts";
import type { Notation } from "./notation.ts";
import { type Line, textError, wordsOf } from "./text-lines.ts";

type Spelling<Cell> = Pick<Notation<Cell>, "cell" | "legend" | "maxSide">;

/** A line, split up. */
export interface Row extends Line, ReturnType<typeof wordsOf> {}

/** Splits a line into words, and refuses one that holds more cells than any board. */
export function rowOf<Cell>(line: Line, spelling: Spelling<Cell>): Row {
  const row = { ...line, ...wordsOf(line.text) };
  const texts = textsOf(row.words, spelling);
  if (texts.length <= spelling.maxSide + 1) return row;
  if (isMostlyCells(texts, spelling)) throw tooBig(row, "columns", spelling.maxSide);
  // Long prose is still prose, and need not be kept whole.
  return { ...row, words: row.words.slice(0, spelling.maxSide + 2) };
}

/** Whether a line is the numbers 1, 2, 3 and so on, or the letters A, B, C and so on. */
export function isRuler(row: Row): boolean {
  return (
    row.words.length > 0 && (isLettered(row) || row.words.every((word, index) => word === String(index + 1)))
  );
}

function isLettered(row: Row): boolean {
  return row.words.every((word, index) => word.toUpperCase() === formatColumn(index));
}

/** Whether a line is nothing but cells, perhaps behind a row number. */
export function isCells<Cell>(row: Row, spelling: Spelling<Cell>): boolean {
  const readable = (words: string[]): boolean =>
    words.length > 0 &&
    textsOf(words, spelling).every((text) => spelling.cell(text.toLowerCase()) !== undefined);
  return readable(row.words) || (/^\d+$/.test(row.words[0]) && readable(row.words.slice(1)));
}

/** Whether a line is so like the row `beside` it that it must be a row with a mistake in it. */
export function isDamagedRow<Cell>(row: Row, beside: Row, spelling: Spelling<Cell>): boolean {
  if (/^\s*(```|~~~)/.test(row.text)) return false;
  const texts = textsOf(row.words, spelling);
  const surplus = texts.length - textsOf(beside.words, spelling).length;
  if (row.words.length === 1 && beside.words.length > 1)
    return surplus === 0 && isMostlyCells(texts, spelling);
  if (isMostlyCells(texts, spelling) && surplus >= -1) return true;
  const prose = row.words.some((word) => /^\P{L}?\p{L}{2,}\D*$/u.test(word) && !word.endsWith("!"));
  return !prose && (row.words.length === 1) === (beside.words.length === 1) && Math.abs(surplus) <= 1;
}

/** Reads the lines that make up one board. */
export function readRows<Cell>(block: Row[], spelling: Spelling<Cell>): Cell[][] {
  const rows = withoutLabels(block, spelling);
  if (rows.length > spelling.maxSide) throw tooBig(rows[spelling.maxSide], "rows", spelling.maxSide);
  const [first] = rows;
  const width = textsOf(first.words, spelling).length;
  const cells = rows.map((row) => {
    if (row.gap) throw textError(row.number, `a cell is empty. ${spelling.legend}`);
    const texts = textsOf(row.words, spelling);
    if (texts.length > spelling.maxSide) throw tooBig(row, "columns", spelling.maxSide);
    return texts.map((text) => readCell(text, row, spelling));
  });
  for (const [index, row] of rows.entries()) {
    const { length } = cells[index];
    if (length !== width) {
      const count = `${length} ${length === 1 ? "cell" : "cells"}`;
      throw textError(
        row.number,
        `the rows are ragged. This one has ${count}, but line ${first.number} has ${width}.`,
      );
    }
    if ((row.words.length === 1) !== (first.words.length === 1)) {
      throw textError(
        row.number,
        `only one of this row and line ${first.number} has its cells set apart. Write all rows alike.`,
      );
    }
    if (row.indent !== first.indent && row.trailing !== first.trailing) {
      throw textError(
        row.number,
        `this row does not start in the same column as line ${first.number}. ${spelling.legend}`,
      );
    }
  }
  return cells;
}

/** Numbers are labels only where every row starts with its own, under a line of column numbers or letters. */
function withoutLabels<Cell>(block: Row[], spelling: Spelling<Cell>): Row[] {
  const [ruler, ...rows] = block;
  if (rows.length === 0 || !isRuler(ruler)) return block;
  const bare = rows.map((row) => ({ ...row, words: row.words.slice(1) }));
  const fits = (row: Row): boolean => textsOf(row.words, spelling).length === ruler.words.length;
  // Letters that are no cells can only be labels, whether the rows have theirs or not.
  if (rows.every(fits) && !isCells(ruler, spelling) && isLettered(ruler)) return rows;
  // Rows as wide as the ruler, labels and all, make it a row of clues that happens to count up.
  if (!bare.some(fits) || rows.every(fits)) return block;
  for (const [index, row] of rows.entries()) {
    if (row.words[0] !== String(index + 1)) {
      throw textError(
        row.number,
        `under the column ${isLettered(ruler) ? "letters" : "numbers"} on line ${ruler.number}, this row must start with ${index + 1}.`,
      );
    }
    if (!fits(bare[index])) {
      throw textError(
        row.number,
        `the rows are ragged. Line ${ruler.number} numbers ${ruler.words.length} columns, and this row has another width.`,
      );
    }
  }
  return bare;
}

/** The text of each cell. A lone word that is no cell is one-character cells with no separator. */
function textsOf<Cell>(words: string[], spelling: Spelling<Cell>): string[] {
  if (words.length !== 1 || words[0].includes("/") || spelling.cell(words[0].toLowerCase()) !== undefined)
    return words;
  return [...words[0]];
}

function isMostlyCells<Cell>(texts: string[], spelling: Spelling<Cell>): boolean {
  const readable = texts.filter((text) => spelling.cell(text.toLowerCase()) !== undefined);
  return readable.length * 2 > texts.length;
}

/** What spreadsheets make of `1/1`: `1-Jan`, `Jan-00`, `01/01/2026`, `01. Jan`, or the day's number. */
const DATE =
  /^(\d{1,2}[-./]\p{L}{3,}.*|\p{L}{3,}\.?[-./]\d+|\d+[-./]\d+[-./]\d*|0\d[-./]\d*|\d+-\d+|[34]\d{4})$/u;

function readCell<Cell>(text: string, row: Row, spelling: Spelling<Cell>): Cell {
  const cell = spelling.cell(text.toLowerCase());
  if (cell !== undefined) return cell;
  const advice = DATE.test(text)
    ? "looks like a date that a spreadsheet made of a cell. Format the cells as text and enter them again."
    : `is not a cell. ${spelling.legend}`;
  throw textError(row.number, `${describe(text)} ${advice}`);
}

/** The error for a board past the size limit. */
export function tooBig(line: Line, what: "rows" | "columns", limit: number): Error {
  return textError(line.number, `the board is past the limit of ${limit} ${what}.`, "limit-exceeded");
}

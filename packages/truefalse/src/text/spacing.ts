// Decides what the spaces in a field's rows are: gaps, cells, or the stagger of a hex board.
import {
  type Alphabet,
  ambiguityError,
  type BoardText,
  headerOf,
  indentOf,
  type Rows,
  type SourceLine,
  textError,
} from "@digfield/common";
import { boundingBox } from "./placement.ts";
import { HOLE, statedShape } from "./shape.ts";
import { withSpacesFilled } from "./spaces.ts";

/**
 * Returns the rows with a character for each space that is a cell, or `undefined` if none is. Spaces are cells only on
 * the ordinary square grid, since elsewhere a blank could as well be a hole or a stagger.
 */
export function withSpacesRead(source: BoardText, found: Rows, alphabet: Alphabet): SourceLine[] | undefined {
  if (source.title) return undefined;
  const { neighbours, wrap } = statedShape(source);
  const hasHoles = headerOf(source, "holes") || found.rows.some(({ text }) => text.includes(HOLE));
  const isShaped =
    neighbours !== "square" || wrap || (hasHoles && alphabet.isCell(HOLE) && !isDeclared(source));
  if (!headerOf(source, "neighbours")) checkNotStaggered(source, found);
  if (!isShaped) return withSpacesFilled(source, found);
  if (neighbours === "hex") checkStagger(source, found);
  checkNoBlankCells(source, found, neighbours === "hex");
  return undefined;
}

/** Whether a header such as `hidden: ^` gives the hole's character another meaning. */
function isDeclared({ headers }: BoardText): boolean {
  return headers.some(({ value }) => value.split(" ").includes(HOLE));
}

/** Where a cell starts and ends in its line. */
interface Span {
  start: number;
  end: number;
}

/** Returns the spans of each row's first two cells, in its line as it was before any label was taken off. */
function firstCells({ lines }: BoardText, rows: SourceLine[]): Span[][] {
  return rows.map(({ number, text }) => {
    const offset = lines.find((line) => line.number === number)?.text.lastIndexOf(text) ?? -1;
    const [first, second] = offset < 0 ? [] : text.matchAll(/[^\s,;]+/g);
    return [first, second]
      .filter((cell) => cell !== undefined)
      .map(({ index, 0: cell }) => ({ start: offset + index, end: offset + index + cell.length }));
  });
}

/** Throws for rows that are staggered as on a hex board, in a text that does not say whether it is one. */
function checkNotStaggered(source: BoardText, { rows, line }: Rows): void {
  const spans = firstCells(source, rows.slice(0, 9));
  // In a layout of stars and spaces, the spaces are cells.
  const hasCells = rows.some(({ text }) => /[^\s*]/.test(text));
  if (!hasCells || spans.length < 2 || spans.some((cells) => cells.length < 2)) return;
  const isStaggeredBy = (placeOf: (span: Span) => number): boolean => {
    const places = spans.map((cells) => cells.map(placeOf));
    const shift = Math.abs(places[1][0] - places[0][0]);
    return places.every(
      ([first, second], row) => first === places[row % 2][0] && second - first === 2 * shift,
    );
  };
  // The cells may be aligned on their left or on their middle.
  if (!isStaggeredBy(({ start }) => start) && !isStaggeredBy(({ start, end }) => start + end)) return;
  throw ambiguityError(line, "the rows that start here are staggered, as on a hex board.", [
    { label: "a hex board", header: "neighbours: hex" },
    { label: "a square board", header: "neighbours: square" },
  ]);
}

/** Other programs shift the first row, or each row further than the last. Their cells have other neighbours. */
function checkStagger(source: BoardText, { rows }: Rows): void {
  const [first, second, third] = firstCells(source, rows.slice(0, 3)).map(([cell]) => cell);
  if (![first, third].some((even) => even && second && second.start < even.start && second.end < even.end))
    return;
  const rule =
    "On a hex board the second, fourth and later even rows are shifted right, and the others are not.";
  throw textError(rows[1].number, `this row starts to the left of the row above or below it. ${rule}`);
}

function checkNoBlankCells(source: BoardText, found: Rows, isHex: boolean): void {
  const rows = found.rows.map((row) => (isHex ? { ...row, text: row.text.slice(indentOf(row)) } : row));
  // The columns of cells that are wider than one character need not line up.
  const isAligned = !found.isRuled && !rows.some(({ text }) => /[/[\]]|-\d|\d\d[\s,;]/.test(text));
  const box = isAligned ? boundingBox({ ...found, rows, blanks: [] }, 0, false) : undefined;
  const blank = box?.cells.findIndex((row) => row.includes(" ")) ?? -1;
  const declared = source.headers.find(({ name, value }) => name === "zero" && value === "space");
  if (blank < 0 && !declared) return;
  throw textError(
    declared?.line ?? rows[blank].number,
    `a space is not a cell on a board with a shape. Line the columns up, and write 0 for a 0 and ${HOLE} for a hole.`,
  );
}

// Finds the row and column of each character from its offset in its line, for boards in which a space is a cell.
import type { Rows, SourceLine } from "@digfield/common";
import { SIDE_LIMIT } from "../options.ts";

/** The smallest rectangle that holds all the characters of a board, with a space for each cell that has none. */
export interface BoundingBox {
  cells: string[][];
  /** The number of columns of spaces on its left. */
  left: number;
  /** The number of columns of spaces that every row has on its right. */
  right: number;
  /** The length of a line that reaches its last column. */
  length: number;
}

/**
 * Returns the bounding box of a board's characters. It uses the widest regular spacing that fits them all, or else a
 * spreadsheet's fields in order. The first `margin` spaces of a line are an indent. Returns `undefined` if the cells
 * are not single characters.
 */
export function boundingBox(
  { rows, blanks }: Rows,
  margin: number,
  isPacked: boolean,
): BoundingBox | undefined {
  const inside = blanks.filter(
    ({ number }) => number > rows[0].number && number < rows[rows.length - 1].number,
  );
  const lines = [...rows, ...inside].sort((a, b) => a.number - b.number);
  if (lines.length > SIDE_LIMIT || lines.some(({ text }) => text.length > 8 * SIDE_LIMIT)) return undefined;
  const hasFields = lines.some(({ text }) => /[,;]|[^\t]\t/.test(text));
  const slots = lines.map(({ text }) =>
    hasFields ? text.split(/[,;\t]/).map((field) => field.trim() || " ") : [...text.replace(/^\t+/, "")],
  );
  if (hasFields && slots.some((row) => row.some((field) => [...field].length > 1))) return undefined;

  const written = slots.filter((row) => row.some((slot) => slot !== " "));
  const first = Math.min(...written.map((row) => row.findIndex((slot) => slot !== " ")));
  const last = Math.max(...written.map((row) => row.findLastIndex((slot) => slot !== " ")));
  const fits = (pitch: number): boolean =>
    written.every((row) => row.every((slot, at) => slot === " " || (at - first) % pitch === 0));
  const pitch = isPacked || hasFields || first === last ? 1 : ([4, 3, 2].find(fits) ?? 1);
  const columns = (last - first) / pitch + 1;
  if (columns > SIDE_LIMIT) return undefined;
  const shortest = Math.min(...written.map((row) => row.length));
  return {
    cells: slots.map((row) =>
      Array.from({ length: columns }, (_, column) => row[first + column * pitch] ?? " "),
    ),
    left: Math.floor(Math.max(first - (hasFields ? 0 : margin), 0) / pitch),
    right: Math.floor(Math.max(shortest - last - 1, 0) / pitch),
    length: Math.max(hasFields ? last : last + 1, 1),
  };
}

/** A blank line above or below a board, which may be a row of spaces. */
export interface BlankRow {
  number: number;
  /** Whether it has exactly the spaces that such a row has, on a board whose spaces are known to be cells. */
  isSure: boolean;
}

/** Returns the blank lines above and below a board that may be rows, each list starting from the nearest. */
export function blankRows({ rows, blanks }: Rows, { length }: BoundingBox, hasSpaces: boolean): BlankRow[][] {
  const lengths = rows.map(({ text }) => [...text].length);
  const wholeRow = " ".repeat(Math.max(...lengths));
  // If trailing spaces were preserved, then an empty line never had any.
  const keepsSpaces =
    lengths.every((each) => each === wholeRow.length) &&
    (blanks.some(({ text }) => text === wholeRow) || rows.some(({ text }) => [...text][length - 1] === " "));
  const mayBeRow = ({ text }: SourceLine): boolean =>
    text.length >= length || (hasSpaces && (text !== "" || !keepsSpaces));
  const texts = new Map(blanks.filter(mayBeRow).map(({ number, text }) => [number, text]));
  const runFrom = (row: SourceLine, step: number): BlankRow[] => {
    const run: BlankRow[] = [];
    for (let number = row.number + step; texts.has(number); number += step)
      run.push({ number, isSure: hasSpaces && texts.get(number) === wholeRow });
    return run;
  };
  return [runFrom(rows[0], -1), runFrom(rows[rows.length - 1], 1)];
}

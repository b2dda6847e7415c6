// Boards that show every mine, as the programming exercises and the chat bots write them.

import { type BoardText, isBlank, pluralize, type SourceLine, textError } from "@digfield/common";
import type { NeighbourTable, Shape } from "@digfield/grid";
import { Field } from "../../field.ts";
import type { Reading } from "../reading.ts";

/** Rows of `*` and `.`, with the name of their format. */
export interface TextLayout {
  rows: string[];
  format: string;
}

/** Returns the game on a layout that starts on this line. A total that is given must be the number of its mines. */
export function readingOf(
  { rows, format }: TextLayout,
  mines: number | undefined,
  line: number,
  shape?: Shape,
): Reading {
  const count = rows.join("").replaceAll(".", "").length;
  if (count !== (mines ?? count))
    throw textError(
      line,
      `the layout that starts here has ${pluralize(count, "mine")}, but the total is given as ${mines}.`,
    );
  return { kind: "board", format, game: Field.fromLayout(rows, { classic: true, shape }) };
}

/** The first board of the "Field" exercise, where each has its rows and columns on the line above it. */
export interface Exercise {
  /** The text up to the end of that board, without its size. */
  source: BoardText;
  head: SourceLine;
  boards: number;
}

const EXERCISE_SIZE = /^\s*(\d+)\s+(\d+)\s*$/;

/** Finds the first board of the exercise, if the text is one. */
export function exerciseIn(source: BoardText): Exercise | undefined {
  const lines = source.lines.filter((line) => !isBlank(line));
  const sizes = lines.filter(({ text }) => EXERCISE_SIZE.test(text));
  const heads = lines.filter(
    ({ text }, index) => EXERCISE_SIZE.test(text) && /^\s*[*.]+\s*$/.test(lines[index + 1]?.text ?? ""),
  );
  if (heads.length === 0 || heads[0] !== sizes[0]) return undefined;
  const first = lines.slice(0, sizes[1] && lines.indexOf(sizes[1])).filter((line) => line !== heads[0]);
  return { source: { ...source, lines: first }, head: heads[0], boards: heads.length };
}

/** Returns the layout of an exercise's cells, which must have the size on the line above them. */
export function exerciseLayout(cells: string[][], { head, boards }: Exercise): TextLayout {
  const [height, width] = head.text.trim().split(/\s+/).map(Number);
  const rows = cells.map((row) => row.join(""));
  if (rows.length !== height || rows.some((row) => row.length !== width || /[^*.]/.test(row)))
    throw textError(
      head.number,
      `this line gives ${height} rows of ${width} cells, and the rows of * and . under it are not so.`,
    );
  return { rows, format: `"Field" exercise${boards > 1 ? `, the first of ${boards} boards` : ""}` };
}

/** Returns the layout in cells that are only mines and safe ones, or in which every number is filled in and right. */
export function shownLayout(
  cells: string[][],
  table: NeighbourTable,
  hasSpaces: boolean,
): TextLayout | undefined {
  const all = cells
    .flat()
    .filter((_, index) => !table.isHole(index))
    .join("");
  const hasNumbers = /\d/.test(all);
  const isMine = (cell: string): boolean => cell === "*" || cell === "💣" || (hasNumbers && cell === "💥");
  if (!["*", "💣", "💥"].some((mine) => isMine(mine) && all.includes(mine))) return undefined;
  const rows = cells.map((row) => row.map((cell) => (isMine(cell) ? "*" : ".")).join(""));
  if (!/[^*💣.·]/u.test(all)) return { rows, format: `layout of * and ${hasSpaces ? "spaces" : "."}` };
  const isRight = (cell: string, row: number, column: number): boolean => {
    if (!table.contains({ row, column })) return true;
    const near = table.around({ row, column });
    const count = near.filter((at) => rows[at.row][at.column] === "*").length;
    return isMine(cell) || cell === String(count) || (count === 0 && ".⬜⬛🟦".includes(cell));
  };
  return cells.every((line, row) => line.every((cell, column) => isRight(cell, row, column)))
    ? { rows, format: "layout with its numbers" }
    : undefined;
}

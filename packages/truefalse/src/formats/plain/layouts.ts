// Boards that show every mine as `*`, as the programming exercises write them.
import type { Grid } from "@digfield/grid";
import { counted, type Line, textError } from "@digfield/grid/internal";
import { Field } from "../../field.ts";
import type { Reading } from "../reading.ts";

/** Past the tallest board and all the prose that may come with it. */
const MAX_LINES = 3000;

/** Rows of `*` and `.`, with the name of their format and the line on which they start. */
export interface Layout {
  rows: string[];
  format: string;
  line: number;
}

const EXERCISE_SIZE = /^\s*(\d+)\s+(\d+)\s*$/;
const isLayoutRow = ({ text }: Line): boolean => /^\s*[*.]+\s*$/.test(text);

/** The game on a layout. A total that is given must be the number of its mines. */
export function boardOf({ rows, format, line }: Layout, mines: number | undefined): Reading {
  const count = rows.join("").replaceAll(".", "").length;
  if (count !== (mines ?? count))
    throw textError(
      line,
      `the layout that starts here has ${counted(count, "mine")}, but the total is given as ${mines}.`,
    );
  return { kind: "board", format, game: Field.fromLayout(rows, { classic: true }) };
}

/** The first board of the "Field" exercise, where each has its rows and columns on the line above it. */
export function exerciseLayout(lines: Line[]): Layout | undefined {
  const isHead = (line: Line, index: number): boolean =>
    EXERCISE_SIZE.test(line.text) && index + 1 < lines.length && isLayoutRow(lines[index + 1]);
  const heads = lines.filter(isHead);
  if (heads.length === 0) return undefined;
  const [height, width] = heads[0].text.trim().split(/\s+/).map(Number);
  const below = lines.slice(lines.indexOf(heads[0]) + 1);
  const end = below.findIndex((line) => !isLayoutRow(line));
  const rows = below.slice(0, end < 0 ? undefined : end).map(({ text }) => text.trim());
  if (rows.length !== height || rows.some((row) => row.length !== width))
    throw textError(
      heads[0].number,
      `this line gives ${height} rows of ${width} cells, and the rows of * and . under it are not so.`,
    );
  const which = heads.length > 1 ? `, the first of ${heads.length} boards` : "";
  return { rows, format: `"Field" exercise${which}`, line: below[0].number };
}

/** Exercism's rows, where a safe cell is a space. A row may be in quotes, or in a frame. */
export function spacedLayout(text: string): Layout | undefined {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/, MAX_LINES);
  const rows = lines
    .map((line, index) => ({ number: index + 1, text: line.replaceAll("\u00a0", " ") }))
    .map((line) => ({ ...line, text: /^\s*(["'|])([ *]+)\1,?\s*$/.exec(line.text)?.[2] ?? line.text }))
    .filter((line) => !/^\s*(```\w*|\+-+\+|\[|\];?)\s*$/.test(line.text));
  const cells = rows.map((row) => row.text).join("");
  if (!/^[ *]+$/.test(cells) || !cells.includes("*") || !cells.includes(" ")) return undefined;
  const written = rows.slice(
    rows.findIndex((row) => row.text),
    rows.findLastIndex((row) => row.text) + 1,
  );
  const short = written.find((row) => row.text.length !== written[0].text.length);
  if (short) {
    throw textError(
      short.number,
      `this row is not as long as line ${written[0].number}, so spaces may be lost from the end of one. Write . for each safe cell.`,
    );
  }
  const dotted = written.map((row) => row.text.replaceAll(" ", "."));
  return { rows: dotted, format: "layout of * and spaces", line: written[0].number };
}

/** The layout in cells that are only mines and safe ones, or in which every number is filled in and right. */
export function shownLayout(cells: Grid<string>, line: number): Layout | undefined {
  const isMine = (cell: string): boolean => cell === "*" || cell === "💣";
  const all = cells.toArray().flat();
  if (!all.some(isMine)) return undefined;
  const rows = cells.toArray().map((row) => row.map((cell) => (isMine(cell) ? "*" : ".")).join(""));
  if (all.every((cell) => isMine(cell) || cell === "." || cell === "·"))
    return { rows, format: "layout of * and .", line };
  const right = cells.map((cell, at) => {
    const count = cells.neighbours(at).filter((near) => isMine(cells.get(near))).length;
    return isMine(cell) || cell === String(count) || (cell === "." && count === 0);
  });
  return right.toArray().flat().every(Boolean)
    ? { rows, format: "layout with its numbers", line }
    : undefined;
}

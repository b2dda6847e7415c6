// Rows in which a space is a cell that shows 0. Only its place in the line tells such a cell from a gap.
import type { Line } from "@digfield/grid/internal";
import { indentOf, spacesInDoubt } from "../../indent.ts";
import { SIDE_LIMIT } from "../../options.ts";
import { isRow } from "./dialects.ts";
import type { Headers } from "./headers.ts";

/** The other lines with each such space written as a 0, or `undefined` if the spaces are only gaps. */
export function withZeros({ rest, margin, size, spaces, declared }: Headers): Line[] | undefined {
  const rows = rest.filter(({ text }) => isRow(text));
  if (rows.length === 0 || rows.some(({ text }) => /[0,;\t]/.test(text))) return undefined;
  const [top, height] = [rows[0].number, rows[rows.length - 1].number - rows[0].number + 1];
  const others = rest.filter((line) => !rows.includes(line));
  const isInside = ({ number }: Line): boolean => number > top && number < top + height;
  if (height > SIDE_LIMIT || others.some(isInside) || [...declared.values()].includes("zero"))
    return undefined;

  const placed = cellsByPlace(rows, Math.min(margin, ...rows.map(indentOf)));
  const stated = size?.sides[1] === height ? size.sides[0] : size?.sides[0] === height ? size.sides[1] : 0;
  const width = Math.max(stated, ...placed.map((cells) => cells.length));
  const counts = placed.map((cells) => cells.filter((cell) => cell !== " ").length);
  if (width > SIDE_LIMIT || counts.every((count) => count === width)) return undefined;
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill(" "));
  for (const [index, { number }] of rows.entries())
    cells[number - top].splice(0, placed[index].length, ...placed[index]);

  if (!spaces) {
    if (!hasSpread(cells)) return undefined;
    const hasGaps =
      rows.some(({ text }) => /\S\S/.test(text)) && rows.some(({ text }) => /\S +\S/.test(text));
    const readsWithout = !hasGaps && counts.every((count) => count === counts[0]);
    if (readsWithout && stated === counts[0]) return undefined;
    if (readsWithout && stated !== width)
      throw spacesInDoubt(rows[placed.findIndex((row) => row.includes(" "))] ?? rows[0]);
  }
  const filled = cells.map((row, index) => ({
    number: top + index,
    text: row.join("").replaceAll(" ", "0"),
  }));
  return [...others, ...filled].sort((a, b) => a.number - b.number);
}

/** The cells of each row, at the widest even spacing that leaves no character out. */
function cellsByPlace(rows: Line[], margin: number): string[][] {
  const characters = rows.map(({ text }) => [...text.slice(margin).trimEnd()]);
  const first = indentOf(rows[0]) - margin;
  const isOn = (pitch: number): boolean =>
    characters.every((row) => row.every((character, at) => character === " " || (at - first) % pitch === 0));
  const pitch = [4, 3, 2].find(isOn) ?? 1;
  return characters.map((row) => row.filter((_, at) => (at - first) % pitch === 0));
}

/** A 0 opens all round it, so a space that touches anything but a number is a slip, and no cell. */
function hasSpread(cells: string[][]): boolean {
  const isOpen = (row: number, column: number): boolean => /[ 1-8]/.test(cells[row]?.[column] ?? " ");
  const steps = [-1, 0, 1];
  return cells.every((line, row) =>
    line.every(
      (cell, column) =>
        cell !== " " || steps.every((down) => steps.every((right) => isOpen(row + down, column + right))),
    ),
  );
}

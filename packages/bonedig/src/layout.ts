import { checkLayout, describe, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { checkPlaces, type Line } from "./line.ts";
import { type Nouns, nounsOf } from "./nouns.ts";
import { checkLengths, checkLineCount, MAX_SIZE } from "./options.ts";
import type { Rules } from "./rules.ts";

/**
 * Where one line lies, by cell numbers (`row * size + column`). It is the internal form of the public {@link Line}, and
 * `start` is its first cell in reading order.
 */
export interface Placement {
  start: number;
  /** 1 for a line that runs across, and the yard's size for one that runs down. */
  step: number;
  length: number;
}

/** Where the lines of a yard lie. */
export interface Layout {
  size: number;
  lines: Placement[];
}

/** Returns the cells that a line covers. */
export function cellsOf({ start, step, length }: Placement): number[] {
  const cells: number[] = [];
  for (let bone = 0; bone < length; bone++) cells.push(start + bone * step);
  return cells;
}

/** Converts a placement to a public {@link Line}. */
export function lineOf({ start, step, length }: Placement, size: number): Line {
  return { row: Math.floor(start / size), column: start % size, length, down: length > 1 && step > 1 };
}

/** Converts a public {@link Line} to a placement. */
export function placementOf({ row, column, length, down }: Line, size: number): Placement {
  return { start: row * size + column, step: down ? size : 1, length };
}

/** Returns the placements in the order of these lengths, which must be theirs. */
export function inOrderOf(lengths: readonly number[], placements: Placement[]): Placement[] {
  const remaining = placements.slice();
  return lengths.map((length) => {
    const index = remaining.findIndex((placement) => placement.length === length);
    return remaining.splice(index, 1)[0];
  });
}

/** Throws unless the lines that a player placed are an array. */
export function checkLineList(lines: unknown, nouns: Nouns): asserts lines is unknown[] {
  if (!Array.isArray(lines))
    throw mustBe(`The ${nouns.line}s`, "an array of { row, column, length, down }", lines, "invalid-layout");
}

/** Checks the lines that a player placed. They are sorted longest first, as their order could reveal where they lie. */
export function placeLines(lines: unknown, size: number, rules: Rules): Layout {
  const code = "invalid-layout";
  const nouns = nounsOf(rules);
  checkLineList(lines, nouns);
  checkLineCount(lines.length, nouns, code);
  const checked = checkPlaces(lines, { size, touching: rules.touching }, nouns, code);
  const placements = checked.map((line) => placementOf(line, size));
  return { size, lines: placements.sort((a, b) => b.length - a.length) };
}

/** Throws unless the layout's lines have exactly these lengths. */
export function checkFleet({ lines }: Layout, lengths: readonly number[], nouns: Nouns): void {
  const listed = (list: readonly number[]): string => list.toSorted((a, b) => b - a).join(", ");
  const [wanted, placed] = [listed(lengths), listed(lines.map((line) => line.length))];
  if (wanted === placed) return;
  const rule =
    lengths.length === 1
      ? `There must be one ${nouns.line}, of length`
      : `The ${nouns.line}s must have the lengths`;
  throw new DigfieldError("invalid-layout", `${rule} ${wanted}, not ${placed}.`);
}

/**
 * Parses rows in which each line has its own letter. Lines are sorted by letter, so their order reveals no position.
 */
export function parseLayout(layout: unknown, nouns: Nouns): Layout {
  const rows = checkLayout(layout, MAX_SIZE);
  const size = rows.length;
  if (rows[0].length !== size) {
    throw new DigfieldError(
      "invalid-layout",
      `A ${nouns.board} is square, but this layout is ${size} by ${rows[0].length}.`,
    );
  }
  const lettered = new Map<string, number[]>();
  for (const [cell, letter] of rows.join("").split("").entries()) {
    if (letter === ".") continue;
    if (!/\p{L}/u.test(letter)) {
      throw mustBe(
        `A cell in row ${Math.floor(cell / size) + 1} of the layout`,
        'a letter or "."',
        letter,
        "invalid-layout",
      );
    }
    const cells = lettered.get(letter) ?? [];
    cells.push(cell);
    lettered.set(letter, cells);
  }
  const lines = [...lettered]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([letter, cells]) => lineThrough(cells, letter, size));
  checkLengths(
    lines.map((line) => line.length),
    nouns,
    "invalid-layout",
  );
  return { size, lines };
}

function lineThrough(cells: number[], letter: string, size: number): Placement {
  const [start] = cells;
  const step = cells[1] === start + size ? size : 1;
  const wraps = step === 1 && (start % size) + cells.length > size;
  if (wraps || cells.some((cell, bone) => cell !== start + bone * step)) {
    throw new DigfieldError(
      "invalid-layout",
      `The cells marked ${describe(letter)} must form one unbroken line, across or down.`,
    );
  }
  return { start, step, length: cells.length };
}

/** Writes the rows that {@link parseLayout} reads. */
export function formatLayout({ size, lines }: Layout): string[] {
  const letters = new Array<string>(size * size).fill(".");
  for (const [index, line] of lines.entries()) {
    // A to Z, a to z, and then the accented letters from Ā on: enough for the most lines a yard can have.
    const code = index < 26 ? 65 + index : index < 52 ? 71 + index : 204 + index;
    for (const cell of cellsOf(line)) letters[cell] = String.fromCharCode(code);
  }
  return Array.from({ length: size }, (_, row) => letters.slice(row * size, (row + 1) * size).join(""));
}

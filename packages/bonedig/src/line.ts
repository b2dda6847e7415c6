import { capitalize, checkWhole, isOnBoard, isRecord, mustBe } from "@digfield/common";
import { DigfieldError, type ErrorCode, formatLettered, type Position } from "@digfield/grid";
import type { Nouns } from "./nouns.ts";

/**
 * The position of one line of bones, or of one ship.
 * @category Game
 */
export interface Line {
  /** The row of its top or left end, counted from 0. */
  row: number;
  /** The column of that end, counted from 0. */
  column: number;
  /** How many cells it covers. */
  length: number;
  /** `true` if it is vertical, and `false` if horizontal. A line of one cell is always returned with `false`. */
  down: boolean;
}

/** Returns the cell at the bottom or right end of a line. */
export function endOf({ row, column, length, down }: Line): Position {
  return down ? { row: row + length - 1, column } : { row, column: column + length - 1 };
}

/** Returns the cells of a line, from its top or left end. */
export function positionsOf(line: Line): Position[] {
  return Array.from({ length: line.length }, (_, index) => endOf({ ...line, length: index + 1 }));
}

/** Compares lines by their top or left ends, in reading order. */
export function inReadingOrder(a: Line, b: Line): number {
  return a.row - b.row || a.column - b.column;
}

/** Formats a line by its ends, as in `B7-D7`, or by its only cell. */
export function formatLine(line: Line): string {
  return formatLettered(line) + (line.length > 1 ? `-${formatLettered(endOf(line))}` : "");
}

/** Returns the Chebyshev distance from a line to another line or a cell: 0 if they overlap, and 1 if they touch. */
export function distance(a: Line, b: Line | Position): number {
  const [endA, endB] = [endOf(a), "length" in b ? endOf(b) : b];
  return Math.max(0, a.row - endB.row, b.row - endA.row, a.column - endB.column, b.column - endA.column);
}

/**
 * Checks that lines lie in the yard, do not overlap, and touch only if they may (S3), and returns a copy of them. An
 * error names each line by its noun and its number.
 */
export function checkPlaces(
  lines: readonly unknown[],
  { size, touching }: { size: number; touching: boolean },
  { board, line: noun }: Pick<Nouns, "board" | "line">,
  code: ErrorCode,
): Line[] {
  const placed: Line[] = [];
  const named = (index: number): string => `${noun} ${index + 1} (${formatLine(placed[index])})`;
  for (const [index, value] of lines.entries()) {
    placed.push(checkLine(value, `${noun} ${index + 1}`, code));
    const [conflict] = conflictsOf(placed, index, { size, touching });
    if (!conflict) continue;
    const problem =
      conflict.reason === "out-of-bounds"
        ? `runs off the ${board} of ${size} by ${size}`
        : conflict.reason === "overlapping"
          ? `crosses ${named(conflict.other)}`
          : `touches ${named(conflict.other)}, and they may not meet, even at a corner`;
    throw new DigfieldError(code, `${capitalize(named(index))} ${problem}.`);
  }
  return placed;
}

/** A rule that a line's place breaks. `other` is the index of the line that it meets. */
export type Conflict = { reason: "out-of-bounds" } | { reason: "overlapping" | "touching"; other: number };

/** Returns how one line conflicts with the edge of the yard and with the lines before it, the worst first. */
export function conflictsOf(
  lines: readonly Line[],
  index: number,
  { size, touching }: { size: number; touching: boolean },
): Conflict[] {
  const line = lines[index];
  const isInside = isOnBoard(line, size, size) && isOnBoard(endOf(line), size, size);
  const conflicts: Conflict[] = isInside ? [] : [{ reason: "out-of-bounds" }];
  for (let other = 0; other < index; other++)
    if (distance(line, lines[other]) === 0) conflicts.push({ reason: "overlapping", other });
  for (let other = 0; other < index && !touching; other++)
    if (distance(line, lines[other]) === 1) conflicts.push({ reason: "touching", other });
  return conflicts;
}

/** The largest coordinate that an error formats as a cell. It is far outside any yard. */
export const FARTHEST = 9999;

/** Checks the fields of a line, and returns a copy. `first` is the least row or column to accept. */
export function checkLine(line: unknown, name: string, code: ErrorCode, first = 0): Line {
  if (!isRecord(line)) throw mustBe(capitalize(name), "{ row, column, length, down }", line, code);
  const whole = (field: string, least: number): number =>
    checkWhole(`The ${field} of ${name}`, line[field], least, FARTHEST, code);
  const [row, column, length] = [whole("row", first), whole("column", first), whole("length", 1)];
  if (typeof line.down !== "boolean") throw mustBe(`The down of ${name}`, "true or false", line.down, code);
  return { row, column, length, down: line.down && length > 1 };
}

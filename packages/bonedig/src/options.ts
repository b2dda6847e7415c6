import { checkWhole, mustBe } from "@digfield/common";
import type { ErrorCode, Seed } from "@digfield/grid";
import type { Nouns } from "./nouns.ts";

/**
 * The number of rows, and of columns, in a yard.
 * @category Game
 */
export const YARD_SIZE = 10;

/** The number of bones in each line that the dog buries (B4). */
export const LINES: readonly number[] = [4, 3, 3, 2];

export const MAX_SIZE = 100;
export const MAX_LINES = 100;

/**
 * What to bury, and where. Every option has a default.
 * @category Game
 */
export interface YardOptions {
  /** The number of rows and of columns, from 1 to 100. The default is {@link YARD_SIZE}. */
  size?: number;
  /** The number of bones in each of up to 100 lines. The default is 4, 3, 3 and 2. */
  lines?: readonly number[];
  /** Whether lines may meet. If not, they may not even at a corner. The default is `true`. */
  touching?: boolean;
  /** Whether the dig that finds a line's last cell is told that it sank, as in Battleship. The default is `false`. */
  announce?: boolean;
  /** The same seed and options always give the same yard. The default is a new random seed. */
  seed?: Seed;
}

/** Returns a copy of a list of line lengths. */
export function checkLines(lines: unknown, nouns: Nouns, code: ErrorCode = "invalid-option"): number[] {
  if (!Array.isArray(lines)) throw mustBe("lines", "an array of lengths", lines, code);
  checkLineCount(lines.length, nouns, code);
  return Array.from(lines, (length) =>
    checkWhole(`The length of a ${nouns.line}`, length, 1, undefined, code),
  );
}

/** Refuses a yard with no lines, or too many. */
export function checkLineCount(count: number, nouns: Nouns, code: ErrorCode): void {
  checkWhole(`The number of ${nouns.line}s`, count, 1, MAX_LINES, code, "limit-exceeded");
}

/** How many bones some lines hold. */
export function bonesIn(lines: readonly number[]): number {
  return lines.reduce((total, length) => total + length, 0);
}

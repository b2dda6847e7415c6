import { checkWhole, mustBe } from "@digfield/common";
import type { ErrorCode, Seed } from "@digfield/grid";
import type { Nouns } from "./nouns.ts";

/**
 * The default number of rows, and of columns, in a yard.
 * @category Game
 */
export const YARD_SIZE = 10;

/** The number of bones in each line that the dog buries (B4). */
export const LINES: readonly number[] = [4, 3, 3, 2];

export const MAX_SIZE = 100;
export const MAX_LINES = 100;

/**
 * The options of {@link Yard.create}. All are optional, and the defaults make a game of BoneDig. {@link FLEETS} has the
 * options for Battleship. An unknown option or an invalid value throws `invalid-option`, and one over its limit throws
 * `limit-exceeded`.
 *
 * @example
 * ```ts
 * import { Yard } from "@digfield/bonedig";
 *
 * const yard = Yard.create({ size: 8, lines: [4, 3, 2], touching: false, announce: true, seed: "rex" });
 * console.log(yard.view().bonesLeft); // 9
 * ```
 * @category Game
 */
export interface YardOptions {
  /** The number of rows and of columns, from 1 to 100. The default is {@link YARD_SIZE}, which is 10. */
  size?: number;
  /** The length of each line or ship, for 1 to 100 lines. The default is `[4, 3, 3, 2]`. */
  lines?: readonly number[];
  /** Whether lines may touch each other. If `false`, they may not even touch diagonally. The default is `true`. */
  touching?: boolean;
  /**
   * Whether a fully found line is announced as sunk, as in Battleship. If `true`, the dig that sinks a line returns it
   * as `sunk`, and the view lists all sunk lines. The default is `false`.
   */
  announce?: boolean;
  /**
   * A string or number that makes the yard reproducible: the same seed and options always deal the same layout. The
   * default is a new random seed.
   */
  seed?: Seed;
}

/** Checks a list of line lengths, and returns a copy. */
export function checkLengths(lines: unknown, nouns: Nouns, code: ErrorCode = "invalid-option"): number[] {
  if (!Array.isArray(lines)) throw mustBe("lines", "an array of lengths", lines, code);
  checkLineCount(lines.length, nouns, code);
  return Array.from(lines, (length) =>
    checkWhole(`The length of a ${nouns.line}`, length, 1, undefined, code),
  );
}

/** Throws if there are no lines, or too many. */
export function checkLineCount(count: number, nouns: Nouns, code: ErrorCode): void {
  checkWhole(`The number of ${nouns.line}s`, count, 1, MAX_LINES, code, "limit-exceeded");
}

/** Returns the total length of some lines. */
export function bonesIn(lines: readonly number[]): number {
  return lines.reduce((total, length) => total + length, 0);
}

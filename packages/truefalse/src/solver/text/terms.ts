import { type FlagCounts, falsesIn, truesIn } from "../model/packing.ts";
import { hasTreasure, type Puzzle } from "../model/puzzle.ts";

/** The words that a game's players use. */
export interface Terms {
  /** The flag that loses the game. */
  danger: string;
  /** A flag of either kind. */
  anyFlag: string;
  /** The adjective for a cell with no flag. */
  empty: string;
  /** What a player puts on a cell. */
  mark: string;
  /** The number of flags on the whole board. */
  totals: string;
  /** Whether a clue's neighbours are just the cells that surround it, so that text may say "around" and "touches". */
  surrounds: boolean;
  /** Formats a clue's numbers. */
  clue(counts: FlagCounts): string;
}

const TRUE_FALSE: Terms = {
  surrounds: true,
  danger: "false-flag",
  anyFlag: "flag",
  empty: "empty",
  mark: "mark",
  totals: "the flag totals",
  clue: (counts) => `${falsesIn(counts)}/${truesIn(counts)}`,
};

const MINESWEEPER: Terms = {
  surrounds: true,
  danger: "mine",
  anyFlag: "mine",
  empty: "safe",
  mark: "flag",
  totals: "the number of mines",
  clue: (counts) => `${falsesIn(counts)}`,
};

/** Returns True/False's terms if the puzzle has true-flags, and otherwise Minesweeper's. */
export function termsOf(puzzle: Puzzle): Terms {
  const terms = hasTreasure(puzzle) ? TRUE_FALSE : MINESWEEPER;
  const { neighbours = "square", wrap } = puzzle.table.shape ?? {};
  return !wrap && (neighbours === "square" || neighbours === "hex") ? terms : { ...terms, surrounds: false };
}

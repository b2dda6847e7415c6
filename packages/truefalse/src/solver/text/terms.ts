import { type FlagCounts, falsesIn, truesIn } from "../model/packing.ts";
import { hasTreasure, type Puzzle } from "../model/puzzle.ts";

/** What a game's players call its parts. */
export interface Terms {
  /** What loses the game. */
  danger: string;
  /** Whatever a cell may hold. */
  anyFlag: string;
  /** What a cell that holds nothing is. */
  empty: string;
  /** What a player puts on a cell. */
  mark: string;
  /** What the whole board is known to hold. */
  totals: string;
  /** What a clue shows. */
  clue(counts: FlagCounts): string;
}

const TRUE_FALSE: Terms = {
  danger: "false-flag",
  anyFlag: "flag",
  empty: "empty",
  mark: "mark",
  totals: "the flag totals",
  clue: (counts) => `${falsesIn(counts)}/${truesIn(counts)}`,
};

const MINESWEEPER: Terms = {
  danger: "mine",
  anyFlag: "mine",
  empty: "safe",
  mark: "flag",
  totals: "the number of mines",
  clue: (counts) => `${falsesIn(counts)}`,
};

/** The words for a puzzle: Minesweeper's, unless it has treasure. */
export function termsOf(puzzle: Puzzle): Terms {
  return hasTreasure(puzzle) ? TRUE_FALSE : MINESWEEPER;
}

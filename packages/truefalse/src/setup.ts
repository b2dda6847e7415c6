import type { NeighbourTable, Position, Random } from "@digfield/grid";
import type { FirstClick } from "./classic.ts";
import type { PlayedMove } from "./move.ts";
import type { Technique } from "./technique.ts";

/**
 * A True/False difficulty, which sets how many flags of each kind a board has.
 * @category Game
 */
export type Difficulty = "easy" | "medium" | "hard";

/** What is fixed for a whole game, apart from where the flags lie. */
export interface Setup {
  rows: number;
  columns: number;
  /** The board's shape, and the neighbours that follow from it (H1). */
  table: NeighbourTable;
  difficulty: Difficulty | null;
  falseFlags: number;
  trueFlags: number;
  seed?: string;
  opening?: Position;
  /** Whether the rules are Minesweeper's. */
  classic?: true;
  /** How a classic field is dealt. One that came from a layout has none. */
  firstClick?: FirstClick | "no-guess";
  /** Whether a True/False field was dealt to need no guess. A classic field records that in `firstClick`. */
  noGuess?: true;
  /** The hardest technique that a no-guess field must need. */
  grade?: Technique;
  /** The solver's dealer, which a classic field with a grade calls at its first reveal. */
  gradedDealer?: Dealer;
  /** The first reveal that the mines were dealt for. An undo keeps it, so that the same deal is not repeated. */
  dealtFor?: Position;
  /** The moves that opened the cells which a file or a sampled view already showed. They are not the player's. */
  given?: readonly PlayedMove[];
}

/** Where the flags are, as one cell code for each cell, in reading order. */
export type Layout = Uint8Array;

/** Everything that is fixed when a game starts. There is no layout while the mines wait for the first reveal. */
export interface Deal {
  setup: Setup;
  layout?: Layout;
}

/** Returns a random layout for a setup, around its `opening` if it has one. It may write the result into `scratch`. */
export type Dealer = (setup: Setup, random: Random, scratch?: Layout) => Layout;

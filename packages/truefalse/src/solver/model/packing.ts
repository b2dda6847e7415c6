// The solver keeps cells, domains and counts in plain numbers, for speed. This is the one module that knows how.
import type { Branded } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { indexIn, neighbourOffsets } from "../../layout.ts";

/**
 * A cell's index, in reading order, as in a layout. A border of empty cells surrounds the board, so every cell has
 * eight neighbours, and none has the index 0.
 */
export type CellIndex = Branded<"cell">;

/** How a board's cells are numbered. */
export interface Numbering {
  rows: number;
  columns: number;
  /** What to add to a cell's index to reach the cell below. */
  stride: number;
  /** What to add to a cell's index to reach each of its neighbours. */
  offsets: number[];
  /** The number of indexes, including the border. */
  size: number;
}

/** Returns the numbering for a board of this size. */
export function numberingOf(rows: number, columns: number): Numbering {
  const stride = columns + 2;
  return { rows, columns, stride, offsets: neighbourOffsets(columns), size: (rows + 2) * stride };
}

/** The index of the cell in a row and a column. */
export function cellAt({ columns }: Numbering, row: number, column: number): CellIndex {
  return indexIn(columns, row, column);
}

/** The row of a cell, from 0. */
export function rowOf({ stride }: Numbering, cell: CellIndex): number {
  return Math.floor(cell / stride) - 1;
}

/** The column of a cell, from 0. */
export function columnOf({ stride }: Numbering, cell: CellIndex): number {
  return (cell % stride) - 1;
}

/** Returns the Chebyshev distance between two cells: the larger of their row and column differences. */
export function distance(numbering: Numbering, a: CellIndex, b: CellIndex): number {
  return Math.max(
    Math.abs(rowOf(numbering, a) - rowOf(numbering, b)),
    Math.abs(columnOf(numbering, a) - columnOf(numbering, b)),
  );
}

/** Returns a cell's eight neighbours, including those in the border. */
export function neighboursOf({ offsets }: Numbering, cell: CellIndex): CellIndex[] {
  return offsets.map((offset) => cell + offset);
}

/** Converts a cell index to a row and a column. */
export function positionOf(numbering: Numbering, cell: CellIndex): Position {
  return { row: rowOf(numbering, cell), column: columnOf(numbering, cell) };
}

/**
 * The contents that a cell may hold, as a bit set, so `&` is intersection and `|` is union. A cell is **resolved**
 * once its domain has a single content.
 */
export type Domain = Branded<"domain">;
/** The domain of a cell with no flag. */
export const EMPTY: Domain = 1;
/** The domain of a false-flag. */
export const FALSE: Domain = 2;
/** The domain of a true-flag. */
export const TRUE: Domain = 4;
/** The domain of a cell about which nothing is known. */
export const ANY: Domain = 7;
/** The domains that a resolved cell can have. */
export const CONTENTS: readonly Domain[] = [EMPTY, FALSE, TRUE];

/** Whether a cell may still hold more than one thing. */
export function isUnresolved(domain: Domain): boolean {
  return (domain & (domain - 1)) !== 0;
}

/**
 * The numbers of false-flags, true-flags and empty cells, each up to 8, packed as `false + 16 * true + 256 * empty`.
 * Addition and multiplication apply to all three at once.
 */
export type Counts = Branded<"counts">;

/** {@link Counts} with no empty cells, such as the two numbers of a clue. They fit in a byte. */
export type FlagCounts = Counts;
/** One false-flag. */
export const ONE_FALSE: FlagCounts = 1;
/** One true-flag. */
export const ONE_TRUE: FlagCounts = 16;
/** Every {@link FlagCounts} is below this. */
export const FLAG_COUNTS_END = 256;

/** Packs two counts of flags. */
export function flagCounts(falses: number, trues: number): FlagCounts {
  return falses + (trues << 4);
}

/** The count of false-flags. */
export function falsesIn(counts: Counts): number {
  return counts & 15;
}

/** The count of true-flags. */
export function truesIn(counts: Counts): number {
  return (counts >> 4) & 15;
}

/** The count of empty cells. */
export function emptiesIn(counts: Counts): number {
  return counts >> 8;
}

/** The same counts without the empty cells. */
export function flagsIn(counts: Counts): FlagCounts {
  return counts & 255;
}

/** A count of 1 for each content that a domain allows. */
export function countsOf(domain: Domain): Counts {
  return (domain & FALSE ? ONE_FALSE : 0) + (domain & TRUE ? ONE_TRUE : 0) + (domain & EMPTY ? 256 : 0);
}

/** Two {@link Counts} in one number, for resolved and unresolved neighbours. One addition updates all six counts. */
export type NeighbourTally = Branded<"tally">;

const TALLY_OF_DOMAIN = /* @__PURE__ */ Int32Array.from({ length: 8 }, (_, domain) =>
  isUnresolved(domain) ? countsOf(domain) << 12 : countsOf(domain),
);

/** Tallies the eight neighbours of a cell. */
export function tallyAround(domains: Domain[], stride: number, cell: CellIndex): NeighbourTally {
  const above = cell - stride;
  const below = cell + stride;
  return (
    TALLY_OF_DOMAIN[domains[above - 1]] +
    TALLY_OF_DOMAIN[domains[above]] +
    TALLY_OF_DOMAIN[domains[above + 1]] +
    TALLY_OF_DOMAIN[domains[cell - 1]] +
    TALLY_OF_DOMAIN[domains[cell + 1]] +
    TALLY_OF_DOMAIN[domains[below - 1]] +
    TALLY_OF_DOMAIN[domains[below]] +
    TALLY_OF_DOMAIN[domains[below + 1]]
  );
}

/** Returns the contents of the resolved neighbours. */
export function resolvedIn(tally: NeighbourTally): Counts {
  return tally & 0xfff;
}

/** Returns the **room** for each content: the number of unresolved neighbours that may hold it. */
export function roomIn(tally: NeighbourTally): Counts {
  return tally >> 12;
}

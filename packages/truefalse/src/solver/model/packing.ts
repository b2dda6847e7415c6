// The solver keeps cells, domains and counts in plain numbers, for speed. This is the one module that knows how.
import type { Branded } from "@digfield/common";
import type { NeighbourTable, Position } from "@digfield/grid";

/** A cell's index in reading order, as in a layout and in the table of neighbours. */
export type CellIndex = Branded<"cell">;

/** The index of the cell in a row and a column. */
export function cellAt({ columns }: NeighbourTable, row: number, column: number): CellIndex {
  return row * columns + column;
}

/** The row of a cell, from 0. */
export function rowOf({ columns }: NeighbourTable, cell: CellIndex): number {
  return Math.floor(cell / columns);
}

/** The column of a cell, from 0. */
export function columnOf({ columns }: NeighbourTable, cell: CellIndex): number {
  return cell % columns;
}

/** Returns a cell's neighbours, in reading order. */
export function neighboursOf(table: NeighbourTable, cell: CellIndex): CellIndex[] {
  return table.offsets(cell).map((offset) => cell + offset);
}

/** Converts a cell index to a row and a column. */
export function positionOf(table: NeighbourTable, cell: CellIndex): Position {
  return { row: rowOf(table, cell), column: columnOf(table, cell) };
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

/** Tallies the neighbours of a cell. The tally is always of eight: those that the cell lacks count as empty. */
export function tallyAround(domains: Domain[], table: NeighbourTable, cell: CellIndex): NeighbourTally {
  const offsets = table.offsets(cell);
  if (offsets.length < 8) return tallyOfFewer(domains, offsets, cell);
  // Most cells of an ordinary board have all eight, and a loop is much slower than this.
  const tallies = TALLY_OF_DOMAIN;
  return (
    tallies[domains[cell + offsets[0]]] +
    tallies[domains[cell + offsets[1]]] +
    tallies[domains[cell + offsets[2]]] +
    tallies[domains[cell + offsets[3]]] +
    tallies[domains[cell + offsets[4]]] +
    tallies[domains[cell + offsets[5]]] +
    tallies[domains[cell + offsets[6]]] +
    tallies[domains[cell + offsets[7]]]
  );
}

function tallyOfFewer(domains: Domain[], offsets: readonly number[], cell: CellIndex): NeighbourTally {
  let tally = (8 - offsets.length) * TALLY_OF_DOMAIN[EMPTY];
  for (let side = 0; side < offsets.length; side++) tally += TALLY_OF_DOMAIN[domains[cell + offsets[side]]];
  return tally;
}

/** Returns the contents of the resolved neighbours. */
export function resolvedIn(tally: NeighbourTally): Counts {
  return tally & 0xfff;
}

/** Returns the **room** for each content: the number of unresolved neighbours that may hold it. */
export function roomIn(tally: NeighbourTally): Counts {
  return tally >> 12;
}

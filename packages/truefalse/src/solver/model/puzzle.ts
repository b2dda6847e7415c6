import { checkRows, createPool, type Pool, wrongCell } from "@digfield/common";
import type { NeighbourTable } from "@digfield/grid";
import { DigfieldError } from "@digfield/grid";
import {
  type CellView,
  checkHole,
  checkSettings,
  type FieldView,
  isCellView,
  isCount,
  tableOfView,
} from "../../view.ts";
import {
  ANY,
  type CellIndex,
  cellAt,
  type Domain,
  EMPTY,
  FALSE,
  type FlagCounts,
  flagCounts,
  isUnresolved,
  TRUE,
} from "./packing.ts";

/** The most rows or columns that the solver accepts. */
export const SOLVER_LIMIT = 100;

/** How many flags of each kind some cells hold. */
export interface Totals {
  falseFlags: number;
  trueFlags: number;
}

/** A position as a constraint problem. Its totals are the flags among the hidden cells. */
export interface Puzzle extends Totals {
  table: NeighbourTable;
  /** What each cell may hold. */
  domains: Domain[];
  /** The two numbers of each cell in `clues`, by cell index. Other entries are meaningless. */
  numbers: FlagCounts[];
  /** The clues that act as constraints, in reading order. */
  clues: CellIndex[];
  /** The cells that are not revealed, whether resolved or not, in reading order. */
  hidden: CellIndex[];
}

/** What revealing a cell shows: a clue's two numbers, {@link SHOWS_TRUE_FLAG} or {@link SHOWS_FALSE_FLAG}. */
export type Outcome = FlagCounts;
/** The outcome of revealing a true-flag. */
export const SHOWS_TRUE_FLAG: Outcome = -1;
/** The outcome of revealing a false-flag, which loses. */
export const SHOWS_FALSE_FLAG: Outcome = -2;

/** Validates a view and converts it to a puzzle. The player's marks are ignored. */
export function puzzleOf(view: FieldView): Puzzle {
  const table = checkedTable(view);
  return readView(view, table, allocateArrays(table));
}

/** Like {@link puzzleOf}, but the puzzle is in pooled memory, so `work` must not keep or return any part of it. */
export function withPuzzleOf<Result>(view: FieldView, work: (puzzle: Puzzle) => Result): Result {
  const table = checkedTable(view);
  return withArrays(table, (arrays) => work(readView(view, table, arrays)));
}

type PuzzleArrays = Omit<Puzzle, keyof Totals | "table">;

/** Allocating these adds a sixth to the time of an analysis on an expert board. */
const withArrays: Pool<NeighbourTable, PuzzleArrays> = /* @__PURE__ */ createPool({
  make: allocateArrays,
  fits: ({ domains }, { size }) => domains.length === size,
  isWorthKeeping: () => true,
});

function checkedTable(view: FieldView): NeighbourTable {
  checkSettings(view, SOLVER_LIMIT, "For the solver, ");
  checkRows(view.cells, view.rows, view.columns);
  return tableOfView(view);
}

/** New domains are copied from this. An array that is made with a length counts as sparse, which slows every read of it. */
const emptyDomains: Domain[] = [];

function allocateArrays(table: NeighbourTable): PuzzleArrays {
  while (emptyDomains.length < table.size) emptyDomains.push(EMPTY);
  const domains = emptyDomains.slice(0, table.size);
  return { domains, numbers: new Array<FlagCounts>(table.size), clues: [], hidden: [] };
}

/** Validates a view's cells and writes them to the arrays. */
function readView(
  view: FieldView,
  table: NeighbourTable,
  { domains, numbers, clues, hidden }: PuzzleArrays,
): Puzzle {
  const { rows, columns, falseFlags, trueFlags } = view;
  const puzzle: Puzzle = { table, domains, numbers, clues, hidden, falseFlags, trueFlags };
  // On a board with no true-flags, rule them out at the start and not cell by cell.
  const unknown = trueFlags > 0 ? ANY : EMPTY | FALSE;
  // The lists are overwritten and then truncated, because emptying them first would free their memory.
  let clueCount = 0;
  let hiddenCount = 0;
  for (let row = 0; row < rows; row++) {
    const cells = view.cells[row];
    for (let column = 0, cell = cellAt(table, row, 0); column < columns; column++, cell++) {
      const seen = cells[column];
      // Nearly every cell is hidden or a clue, and this loop is a quarter of an analysis, so those are tested first.
      const kind = seen?.kind;
      if (kind === "hidden") {
        domains[cell] = unknown;
        hidden[hiddenCount++] = cell;
      } else if (kind === "empty") {
        const { falseNearby, trueNearby } = seen;
        if (!isCount(falseNearby) || !isCount(trueNearby)) throw wrongCell(row, column, seen);
        domains[cell] = EMPTY;
        numbers[cell] = flagCounts(falseNearby, trueNearby);
        clues[clueCount++] = cell;
      } else if (kind === "hole") {
        checkHole(table, row, column);
        domains[cell] = EMPTY;
      } else if (isCellView(seen)) recordReveal(puzzle, cell, outcomeOf(seen));
      else throw wrongCell(row, column, seen);
    }
  }
  clues.length = clueCount;
  hidden.length = hiddenCount;
  return puzzle;
}

/** Returns the outcome that a revealed cell shows. */
export function outcomeOf(seen: CellView): Outcome {
  if (seen.kind === "empty") return flagCounts(seen.falseNearby, seen.trueNearby);
  return seen.kind === "true-flag" ? SHOWS_TRUE_FLAG : SHOWS_FALSE_FLAG;
}

/**
 * Updates a puzzle after a cell is revealed. A new clue is appended to `clues`, which may leave that list unsorted. The
 * caller removes the cell from `hidden`, since that is cheaper for many cells at once.
 */
export function recordReveal(puzzle: Puzzle, cell: CellIndex, outcome: Outcome): void {
  if (outcome === SHOWS_TRUE_FLAG) {
    puzzle.domains[cell] = TRUE;
    puzzle.trueFlags--;
  } else if (outcome === SHOWS_FALSE_FLAG) {
    puzzle.domains[cell] = FALSE;
    puzzle.falseFlags--;
  } else {
    puzzle.domains[cell] = EMPTY;
    puzzle.numbers[cell] = outcome;
    puzzle.clues.push(cell);
  }
}

/** Returns a puzzle with a copy of the domains, and optionally with other clues. Everything else is shared. */
export function fork(puzzle: Puzzle, clues: CellIndex[] = puzzle.clues): Puzzle {
  const { table, domains, numbers, hidden, falseFlags, trueFlags } = puzzle;
  return { table, domains: domains.slice(), numbers, clues, hidden, falseFlags, trueFlags };
}

/** Returns the unresolved neighbours of a cell. */
export function unresolvedAround({ table, domains }: Puzzle, cell: CellIndex): CellIndex[] {
  const unresolved: CellIndex[] = [];
  for (const offset of table.offsets(cell)) {
    if (isUnresolved(domains[cell + offset])) unresolved.push(cell + offset);
  }
  return unresolved;
}

/** The number of unresolved cells, and of the flags among them. */
export interface Remaining extends Totals {
  cells: number;
}

/** Returns what remains to be placed, or `undefined` if the cells cannot hold the flags. */
export function remainingOf({ domains, hidden, falseFlags, trueFlags }: Puzzle): Remaining | undefined {
  let cells = 0;
  for (let index = 0; index < hidden.length; index++) {
    const domain = domains[hidden[index]];
    if (isUnresolved(domain)) cells++;
    else if (domain === FALSE) falseFlags--;
    else if (domain === TRUE) trueFlags--;
  }
  const fits = falseFlags >= 0 && trueFlags >= 0 && falseFlags + trueFlags <= cells;
  return fits ? { falseFlags, trueFlags, cells } : undefined;
}

/** Whether a board has true-flags, revealed or not. Text about a board with none uses Minesweeper's terms. */
export function hasTreasure({ trueFlags, domains }: Puzzle): boolean {
  return trueFlags > 0 || domains.includes(TRUE);
}

/** The error for a view that no layout fits. */
export function impossibleBoard(puzzle: Puzzle): DigfieldError {
  const laid = hasTreasure(puzzle) ? "flags" : "mines";
  return new DigfieldError("impossible-board", `No layout of ${laid} fits this board's clues and totals.`);
}

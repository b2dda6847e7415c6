// The local search's move: swapping two cells near the place where play is stuck.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import { TRUE_FLAG } from "../../cell.ts";
import { addFlag, indexIn } from "../../layout.ts";
import { centre } from "../../options.ts";
import type { Layout, Setup } from "../../setup.ts";
import { type CellIndex, columnOf, FALSE, type Numbering, rowOf } from "../model/packing.ts";
import type { Propagator } from "./propagator.ts";
import { RANDOM_STEPS } from "./prover.ts";

/** How many random pairs of cells are tried before giving up. */
const DRAWS = 24;

/** Where play stopped. */
export interface StuckPosition {
  numbering: Numbering;
  /** The safe cells that are still hidden and touch an open cell that may change, or all of them if none does. */
  candidates: CellIndex[];
}

/** Returns the position where the propagator's play stopped. */
export function stuckAt(propagator: Propagator, setup: Setup, budget: Budget): StuckPosition {
  const { domains, blank } = propagator;
  const { numbering } = blank;
  const isOpen = (cell: CellIndex): boolean => !(domains[cell] & FALSE) && mayChange(numbering, setup, cell);
  const left = blank.hidden.filter((cell) => domains[cell] & FALSE && propagator.contentAt(cell) !== FALSE);
  const frontier = left.filter((cell) => numbering.offsets.some((offset) => isOpen(cell + offset)));
  budget.steps -= 2 * blank.hidden.length + 12 * left.length;
  return { numbering, candidates: frontier.length > 0 ? frontier : left };
}

/** Whether a cell is on the board, and is neither the opening nor beside it. */
function mayChange(numbering: Numbering, setup: Setup, cell: CellIndex): boolean {
  const { rows, columns, opening = centre(setup) } = setup;
  const row = rowOf(numbering, cell);
  const column = columnOf(numbering, cell);
  const isOnBoard = row >= 0 && row < rows && column >= 0 && column < columns;
  return isOnBoard && (Math.abs(row - opening.row) > 1 || Math.abs(column - opening.column) > 1);
}

/**
 * Swaps the contents of two cells: one where play is stuck, and one that is nearby or, half the time, anywhere. That
 * keeps flags from being pushed into the last corner. Returns a function that undoes the swap, or `undefined` if no
 * suitable pair was found.
 */
export function swapCells(
  layout: Layout,
  setup: Setup,
  stuck: StuckPosition,
  random: Random,
  budget: Budget,
): (() => void) | undefined {
  const { rows, columns } = setup;
  const { numbering, candidates } = stuck;
  const { offsets } = numbering;
  const beside = (cell: CellIndex): CellIndex => cell + offsets[random.below(offsets.length)];
  const anywhere = (): CellIndex => indexIn(columns, random.below(rows), random.below(columns));
  const isFree = (cell: CellIndex): boolean => mayChange(numbering, setup, cell);
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    budget.steps -= 6 * RANDOM_STEPS;
    const candidate = candidates[random.below(candidates.length)];
    const cell = random.below(2) ? candidate : beside(candidate);
    const other = random.below(2) ? anywhere() : beside(cell);
    if (!isFree(cell) || !isFree(other) || flagAt(layout, cell) === flagAt(layout, other)) continue;
    const swap = (): void => {
      const [one, two] = [flagAt(layout, cell), flagAt(layout, other)];
      setFlag(layout, columns, cell, two);
      setFlag(layout, columns, other, one);
    };
    swap();
    return swap;
  }
  return undefined;
}

/** Returns the code of the flag on a cell, or 0. */
function flagAt(layout: Layout, cell: CellIndex): number {
  return layout[cell] - (layout[cell] % TRUE_FLAG);
}

function setFlag(layout: Layout, columns: number, cell: CellIndex, flag: number): void {
  const old = flagAt(layout, cell);
  if (old) addFlag(layout, columns, cell, old, -1);
  if (flag) addFlag(layout, columns, cell, flag);
}

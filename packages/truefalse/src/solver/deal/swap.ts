// The local search's move: swapping two cells near the place where play is stuck.

import type { Budget } from "@digfield/common";
import type { NeighbourTable, Random } from "@digfield/grid";
import { TRUE_FLAG } from "../../cell.ts";
import { addFlag, indexOf } from "../../layout.ts";
import { centre } from "../../options.ts";
import type { Layout, Setup } from "../../setup.ts";
import { type CellIndex, cellAt, FALSE, neighboursOf } from "../model/packing.ts";
import type { Propagator } from "./propagator.ts";
import { RANDOM_STEPS } from "./prover.ts";

/** How many random pairs of cells are tried before giving up. */
const DRAWS = 24;

/** Where play stopped. */
export interface StuckPosition {
  /** Whether an index is that of a cell which is neither the opening nor beside it. */
  mayChange(cell: CellIndex): boolean;
  /** The safe cells that are still hidden and touch an open cell that may change, or all of them if none does. */
  candidates: CellIndex[];
}

/** Returns the position where the propagator's play stopped. */
export function stuckAt(propagator: Propagator, setup: Setup, budget: Budget): StuckPosition {
  const { domains, blank } = propagator;
  const { table } = setup;
  const opening = indexOf(table, setup.opening ?? centre(table));
  const opened = [opening, ...neighboursOf(table, opening)];
  const mayChange = (cell: CellIndex): boolean => cell >= 0 && !table.isHole(cell) && !opened.includes(cell);
  const isOpen = (cell: CellIndex): boolean => !(domains[cell] & FALSE) && mayChange(cell);
  const left = blank.hidden.filter((cell) => domains[cell] & FALSE && propagator.contentAt(cell) !== FALSE);
  const frontier = left.filter((cell) => table.offsets(cell).some((offset) => isOpen(cell + offset)));
  budget.steps -= 2 * blank.hidden.length + 12 * left.length;
  return { mayChange, candidates: frontier.length > 0 ? frontier : left };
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
  const { rows, columns, table } = setup;
  const { mayChange, candidates } = stuck;
  const beside = (cell: CellIndex): CellIndex => {
    const side = random.below(8);
    return cell < 0 ? cell : table.neighbourOn(cell, side);
  };
  const anywhere = (): CellIndex => cellAt(table, random.below(rows), random.below(columns));
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    budget.steps -= 6 * RANDOM_STEPS;
    const candidate = candidates[random.below(candidates.length)];
    const cell = random.below(2) ? candidate : beside(candidate);
    const other = random.below(2) ? anywhere() : beside(cell);
    if (!mayChange(cell) || !mayChange(other) || flagAt(layout, cell) === flagAt(layout, other)) continue;
    const swap = (): void => {
      const [one, two] = [flagAt(layout, cell), flagAt(layout, other)];
      setFlag(layout, table, cell, two);
      setFlag(layout, table, other, one);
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

function setFlag(layout: Layout, table: NeighbourTable, cell: CellIndex, flag: number): void {
  const old = flagAt(layout, cell);
  if (old) addFlag(layout, table, cell, old, -1);
  if (flag) addFlag(layout, table, cell, flag);
}

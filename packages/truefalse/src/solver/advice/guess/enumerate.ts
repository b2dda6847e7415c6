// Enumerates the layouts of a region by backtracking, for the endgame search. A layout is stored as the outcome that
// each cell would show if it were revealed.

import type { Budget } from "@digfield/common";
import {
  type CellIndex,
  CONTENTS,
  type Counts,
  countsOf,
  emptiesIn,
  FALSE,
  falsesIn,
  flagsIn,
  neighboursOf,
  resolvedIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../../model/packing.ts";
import { type Puzzle, SHOWS_FALSE_FLAG, SHOWS_TRUE_FLAG } from "../../model/puzzle.ts";
import type { Region } from "./regions.ts";

/** Every layout of some cells. */
export interface EnumeratedLayouts {
  /** How many layouts there are. */
  layouts: number;
  /** The outcome of each cell in each layout, as `outcomes[cell][layout]`, with the cells in the order given. */
  outcomes: Int16Array[];
}

/** The cost of trying one content in one cell. */
const TRY_STEPS = 20;

/** Returns every layout of a region, or `undefined` if there are more than `most` or the budget runs out. */
export function enumerateLayouts(
  { table, domains, numbers, clues }: Puzzle,
  { cells, falseFlags, trueFlags }: Region,
  most: number,
  budget: Budget,
): EnumeratedLayouts | undefined {
  const isClue = new Set(clues);
  const cluesOf = cells.map((cell) => neighboursOf(table, cell).filter((next) => isClue.has(next)));
  /** For the region's cells and the clues: the contents of the neighbours that are resolved or assigned so far. */
  const around = new Int32Array(table.size);
  for (const cell of cells.concat(clues)) around[cell] = resolvedIn(tallyAround(domains, table, cell));
  const laid = new Int32Array(cells.length);
  const outcomes = cells.map(() => new Int16Array(most));
  let layouts = 0;

  const isOverfull = (clue: CellIndex): boolean => {
    const [has, shown] = [around[clue], numbers[clue]];
    const empties = 8 - falsesIn(shown) - truesIn(shown);
    return falsesIn(has) > falsesIn(shown) || truesIn(has) > truesIn(shown) || emptiesIn(has) > empties;
  };
  const addToNeighbours = (cell: CellIndex, counts: Counts): void => {
    for (const offset of table.offsets(cell)) around[cell + offset] += counts;
  };
  const record = (): void => {
    budget.steps -= cells.length;
    for (let index = 0; index < cells.length; index++) {
      const flag = laid[index] === FALSE ? SHOWS_FALSE_FLAG : laid[index] === TRUE ? SHOWS_TRUE_FLAG : 0;
      outcomes[index][layouts] = flag || flagsIn(around[cells[index]]);
    }
    layouts++;
  };
  /** Tries every assignment of the cells from `index` on. Returns `false` if that exceeds a limit. */
  const layFrom = (index: number, falses: number, trues: number): boolean => {
    if (falses < 0 || trues < 0 || falses + trues > cells.length - index) return true;
    if (index === cells.length) {
      if (layouts === most) return false;
      record();
      return true;
    }
    const cell = cells[index];
    for (const content of CONTENTS) {
      if (!(domains[cell] & content)) continue;
      budget.steps -= TRY_STEPS;
      if (budget.steps < 0) return false;
      const counts = countsOf(content);
      laid[index] = content;
      addToNeighbours(cell, counts);
      const fits = !cluesOf[index].some(isOverfull);
      if (fits && !layFrom(index + 1, falses - falsesIn(counts), trues - truesIn(counts))) return false;
      addToNeighbours(cell, -counts);
    }
    return true;
  };
  return layFrom(0, falseFlags, trueFlags) ? { layouts, outcomes } : undefined;
}

// A quick estimate for one spot of a big board: count as if only the clues near it were there, and all other hidden
// cells were sea. That allows more layouts and never fewer, so a 0 or a 1 is still a proof.

import { countPropagated } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, distance, FALSE, type Numbering } from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";
import type { Assessment } from "./assess.ts";

/** How far from the spot to look for clues. Each is tried in turn, and the last takes none, so it cannot fail. */
const REACHES = [2, 1, -1];
const STEPS = 100_000;

/**
 * Estimates the odds around a cell of a settled puzzle, whose clues may be in any order. The answer's `hidden` has
 * only the cells near it, and one that is proven safe if there is one. `odds` is scratch memory, and part of the answer.
 */
export function estimateNear(
  workspace: Workspace,
  puzzle: Puzzle,
  cell: CellIndex,
  odds: FlagOdds,
): Assessment {
  const { numbering, domains, falseFlags, trueFlags } = puzzle;
  const remaining = { cells: puzzle.hidden.length, falseFlags, trueFlags };
  const hidden = near(numbering, puzzle.hidden, cell, 1);
  const safe = puzzle.hidden.find((other) => !(domains[other] & FALSE));
  if (safe !== undefined) hidden.push(safe);
  const propagated = { ...puzzle, hidden };
  for (const reach of REACHES) {
    propagated.clues = near(numbering, puzzle.clues, cell, reach).sort((a, b) => a - b);
    if (typeof countPropagated(workspace, propagated, remaining, { steps: STEPS }, odds) !== "string") break;
  }
  return { propagated, odds, logLayouts: undefined, cost: STEPS };
}

/** Those of some cells that lie within so many rows and columns of another. */
function near(numbering: Numbering, cells: CellIndex[], centre: CellIndex, reach: number): CellIndex[] {
  const span = reach * (numbering.stride + 1);
  const found: CellIndex[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    // Nearly all are many rows away, which shows without a division.
    if (cell < centre - span || cell > centre + span) continue;
    if (distance(numbering, cell, centre) <= reach) found.push(cell);
  }
  return found;
}

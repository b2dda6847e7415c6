// A fast local estimate for a big board. It counts with only the nearby clues, and treats all other hidden cells as
// unconstrained. Dropping constraints can only add layouts, so a 0 or a 1 is still a proof.

import { countPropagated } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { distancesFrom } from "../model/distance.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, FALSE, neighboursOf } from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";
import type { Assessment } from "./assess.ts";

/** The radii in which to use clues, tried in turn. The last includes no clue, so it cannot fail. */
const REACHES = [2, 1, -1];
const STEPS = 100_000;

/**
 * Estimates the odds around a cell of a propagated puzzle, whose clues may be unsorted, and writes them to `odds`. The
 * result's `hidden` has only the nearby cells, plus one that is proven safe if there is one.
 */
export function estimateNear(
  workspace: Workspace,
  puzzle: Puzzle,
  cell: CellIndex,
  odds: FlagOdds,
): Assessment {
  const { table, domains, falseFlags, trueFlags } = puzzle;
  const remaining = { cells: puzzle.hidden.length, falseFlags, trueFlags };
  const distanceTo = distancesFrom(table, cell, REACHES[0]);
  const clues = puzzle.clues.filter((clue) => distanceTo(clue) <= REACHES[0]).sort((a, b) => a - b);
  const hidden = [cell, ...neighboursOf(table, cell)]
    .filter((near) => puzzle.hidden.includes(near))
    .sort((a, b) => a - b);
  const safe = puzzle.hidden.find((other) => !(domains[other] & FALSE));
  if (safe !== undefined) hidden.push(safe);
  const propagated = { ...puzzle, hidden };
  for (const reach of REACHES) {
    propagated.clues = clues.filter((clue) => distanceTo(clue) <= reach);
    if (typeof countPropagated(workspace, propagated, remaining, { steps: STEPS }, odds) !== "string") break;
  }
  return { propagated, odds, logLayouts: undefined, cost: STEPS };
}

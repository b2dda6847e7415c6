import { POSITION_STEPS } from "@digfield/common";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { allocateOdds, type FlagOdds } from "../model/odds.ts";
import { impossibleBoard, type Puzzle } from "../model/puzzle.ts";
import { estimate } from "./belief-propagation.ts";

/** All that the solver works out about a puzzle before it gives any advice. */
export interface Assessment {
  /** The puzzle, after all that single clues force. */
  propagated: Puzzle;
  odds: FlagOdds;
  /** The natural logarithm of the number of layouts, unless the odds are an estimate. */
  logLayouts: number | undefined;
  /** The steps that the count took. An estimate costs all that the count was allowed. */
  cost: number;
}

/**
 * Settles a puzzle in place and counts it into `odds`, or estimates it if that takes more than so many steps. Throws if
 * no layout fits.
 */
export function assess(
  workspace: Workspace,
  propagated: Puzzle,
  steps: number = POSITION_STEPS,
  odds: FlagOdds = allocateOdds(propagated),
): Assessment {
  const budget = { steps };
  const logLayouts = count(workspace, propagated, budget, odds);
  if (logLayouts === "impossible") throw impossibleBoard(propagated);
  if (logLayouts === "too-big")
    return { propagated, odds: estimate(propagated), logLayouts: undefined, cost: steps };
  return { propagated, odds, logLayouts, cost: steps - budget.steps };
}

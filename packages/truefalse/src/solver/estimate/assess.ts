import { POSITION_STEPS } from "@digfield/common";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { allocateOdds, type FlagOdds } from "../model/odds.ts";
import { impossibleBoard, type Puzzle } from "../model/puzzle.ts";
import { estimate } from "./belief-propagation.ts";

/** The odds of a puzzle, on which all advice is based. */
export interface Assessment {
  /** The puzzle after constraint propagation. */
  propagated: Puzzle;
  odds: FlagOdds;
  /** The natural logarithm of the number of layouts, unless the odds are an estimate. */
  logLayouts: number | undefined;
  /** The budget that the count used. For an estimate, this is all that the count was allowed. */
  cost: number;
}

/**
 * Propagates a puzzle in place and writes its exact odds to `odds`. If that costs more than `steps`, it returns an
 * estimate instead. Throws if no layout fits.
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

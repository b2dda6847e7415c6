import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { FlagOdds } from "../model/odds.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { count } from "./count.ts";
import type { Workspace } from "./workspace.ts";

/** Fills `odds` by a count that may take no more of a larger budget than one position may. Returns whether it succeeded. */
export function tryCount(workspace: Workspace, puzzle: Puzzle, budget: Budget, odds: FlagOdds): boolean {
  const steps = Math.min(budget.steps, POSITION_STEPS);
  return typeof withShare(budget, steps, (share) => count(workspace, puzzle, share, odds)) === "number";
}

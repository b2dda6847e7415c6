import type { Budget } from "@digfield/common";
import type { Setup } from "../../setup.ts";
import { hasStandardCounts } from "../model/standard.ts";

/**
 * The work that one call may spend on dealing. It may be raised, but lowering it would leave some seeds with no board.
 */
const DEAL_STEPS = 200_000_000;

/**
 * Returns the budget for all the attempts of one call. A standard level or difficulty gets far more, on any shape that
 * a menu offers, so that even a very unlucky seed finds its board.
 */
export function dealBudget(setup: Setup): Budget {
  const { holes, neighbours } = setup.table.shape ?? {};
  const isOffered = hasStandardCounts(setup) && !holes && !Array.isArray(neighbours);
  return { steps: isOffered ? 20 * DEAL_STEPS : DEAL_STEPS };
}

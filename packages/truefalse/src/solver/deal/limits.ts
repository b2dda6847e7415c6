import type { Budget } from "@digfield/common";
import type { Setup } from "../../options.ts";
import { isStandard } from "../model/standard.ts";

/** The work that one call may spend on dealing. It may rise, but to lower it would take boards from their seeds. */
const DEAL_STEPS = 200_000_000;

/**
 * The budget for all the tries of one call. A level or a difficulty has far more, so that even a very unlucky
 * seed gets its board.
 */
export function dealBudget(setup: Setup): Budget {
  return { steps: isStandard(setup) ? 20 * DEAL_STEPS : DEAL_STEPS };
}

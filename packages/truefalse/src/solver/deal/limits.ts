import { type Budget, checkSide } from "@digfield/common";
import type { Setup } from "../../options.ts";
import { SOLVER_LIMIT } from "../model/puzzle.ts";
import { isStandard } from "../model/standard.ts";

/** The work that one call may spend on dealing. It may rise, but to lower it would take boards from their seeds. */
const DEAL_STEPS = 200_000_000;

/** Throws `limit-exceeded` for a board that is too big for the solver. */
export function checkDealable({ rows, columns }: Setup): void {
  checkSide("For the solver, rows", rows, SOLVER_LIMIT);
  checkSide("For the solver, columns", columns, SOLVER_LIMIT);
}

/**
 * The budget for all the tries of one call. A level or a difficulty has far more, so that even a very unlucky
 * seed gets its board.
 */
export function dealBudget(setup: Setup): Budget {
  return { steps: isStandard(setup) ? 20 * DEAL_STEPS : DEAL_STEPS };
}

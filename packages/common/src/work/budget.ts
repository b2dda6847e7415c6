// How the solvers bound their work. They count steps and never read the clock, so that every machine returns the
// same answer.
import { checkOptions } from "../checks/arguments.ts";
import { mustBe } from "../error.ts";

/** The steps that one position's exact count may take. */
export const POSITION_STEPS = 400_000_000;

/** The work that may still be done. A step is about one visit to a cell. */
export interface Budget {
  /** The steps that are left. Work is charged in batches, so this can fall below 0. */
  steps: number;
}

/** Returns the `effort` option, which multiplies a work bound. The default is 1. */
export function effortOf(options: { effort?: number } = {}): number {
  checkOptions(options, ["effort"]);
  const { effort = 1 } = options;
  if (typeof effort !== "number" || !(effort > 0))
    throw mustBe("effort", "a number above 0, or Infinity", effort);
  return effort;
}

/**
 * Runs `work` with a smaller budget of `steps`, and charges `budget` for all that it used, even past that limit. The
 * moves of a review share one budget in this way, and a first attempt is kept short.
 */
export function withShare<Result>(budget: Budget, steps: number, work: (share: Budget) => Result): Result {
  const share = { steps };
  const result = work(share);
  budget.steps -= steps - share.steps;
  return result;
}

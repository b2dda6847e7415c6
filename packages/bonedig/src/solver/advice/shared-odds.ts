// The odds of consecutive positions that share one budget. Each dig adds an equal part to the budget, and a position is
// solved whenever the balance is positive. In between, the latest odds are reused. Observing an outcome of probability
// 1 - p moves no other chance by more than p, which bounds the error of reused odds.
import { POSITION_STEPS } from "@digfield/common";
import type { CellIndex, Constraints } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { countedOdds, estimatedOdds } from "../odds.ts";
import { turnSteps } from "./game-bound.ts";

/** The steps for all the digs together. */
const SHARED_STEPS = (3 / 4) * POSITION_STEPS;
/** The limit on one count, while counts succeed. */
const COUNT_STEPS = POSITION_STEPS / 4;
/** The limit on a count after one has failed, as a fraction of what the last position cost. */
const RETRY_SHARE = 1 / 4;
/** Reused exact odds are counted again once their error passes this, even if that exceeds the budget. */
const MAX_DRIFT = 0.05;
const EXTRA_STEPS = POSITION_STEPS / 4;
/** An estimate takes no more than a hint's does. */
const MAX_SAMPLED_STEPS = POSITION_STEPS / 12;

/** Provides the odds before each dig of a sequence. */
export class SharedOdds {
  private readonly budget = { steps: 0 };
  private readonly stepsPerDig: number;
  private latest: Odds | undefined;
  private latestCost = 0;
  /** How far the digs since `latest` may have moved any chance. */
  private drift = 0;

  /** Divides the budget among this many digs. */
  constructor(digs: number) {
    this.stepsPerDig = SHARED_STEPS / digs;
    this.budget.steps = this.stepsPerDig;
  }

  /** Whether the next position can be solved afresh. The first always can. */
  get canSolve(): boolean {
    const { budget, latest, drift } = this;
    if (!latest || budget.steps > 0) return true;
    return latest.layouts !== null && drift > MAX_DRIFT && budget.steps > -EXTRA_STEPS;
  }

  /** Solves the position before the next dig. */
  solve(constraints: Constraints): Odds {
    const { budget } = this;
    const before = budget.steps;
    const bound = this.latest?.layouts === null ? RETRY_SHARE * this.latestCost : COUNT_STEPS;
    const sampled = Math.min(Math.max(before, this.stepsPerDig), MAX_SAMPLED_STEPS);
    this.latest =
      countedOdds(constraints, Math.min(bound, COUNT_STEPS), budget) ??
      estimatedOdds(constraints, sampled, budget);
    budget.steps -= turnSteps(constraints);
    this.latestCost = before - budget.steps;
    this.drift = 0;
    return this.latest;
  }

  /** Returns the last solved odds, as an estimate for the next dig. */
  carried(): Odds {
    const latest = this.latest as Odds;
    return { ...latest, layouts: null, error: Math.min(1, (latest.error ?? 0) + this.drift) };
  }

  /** Records the result of a dig, and moves on to the next. */
  record({ announce }: Constraints, cell: CellIndex, found: boolean): void {
    const { chances, error = 0 } = this.latest as Odds;
    this.budget.steps += this.stepsPerDig;
    // Where sinking is announced, a hit also reveals whether a line sank, so the bound does not hold.
    if (found && announce) this.drift = 1;
    else this.drift += error + (found ? 1 - chances[cell] : chances[cell]);
  }
}

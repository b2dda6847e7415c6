// The odds of positions that share one budget, in the order of play. Each dig earns an equal part of it, and a position
// is solved whenever the budget is not overdrawn. Over the other digs the latest odds are carried. Learning something
// that had a chance of 1 - p moves no other chance by more than p, which gives carried odds an error that can be stated.
import { POSITION_STEPS } from "@digfield/common";
import type { Cell, Constraints } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { countedOdds, estimatedOdds } from "../odds.ts";
import { turnSteps } from "./game-bound.ts";

/** The steps that all the digs earn together. */
const SHARED_STEPS = (3 / 4) * POSITION_STEPS;
/** The bound of a count, while counts succeed. */
const COUNT_STEPS = POSITION_STEPS / 4;
/** The bound of a count after one has failed, as a share of what the last position cost. */
const RETRY_SHARE = 1 / 4;
/** Exact odds that have been carried to this error are counted afresh, on credit. */
const MAX_DRIFT = 0.05;
const EXTRA_STEPS = POSITION_STEPS / 4;
/** An estimate takes no more than a hint's does. */
const MAX_SAMPLED_STEPS = POSITION_STEPS / 12;

/** Gives the odds before each of some digs, in turn. */
export class SharedOdds {
  private readonly budget = { steps: 0 };
  private readonly stepsPerDig: number;
  private latest: Odds | undefined;
  private latestCost = 0;
  /** How far the digs since `latest` may have moved any chance. */
  private drift = 0;

  /** Shares the budget among so many digs. */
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

  /** The odds of the site as it stands before the next dig. */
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

  /** The odds that were last solved, as an estimate for the next dig. */
  carried(): Odds {
    const latest = this.latest as Odds;
    return { ...latest, layouts: null, error: Math.min(1, (latest.error ?? 0) + this.drift) };
  }

  /** Moves on past a dig, and takes note of what it found. */
  record({ announce }: Constraints, cell: Cell, found: boolean): void {
    const { chances, error = 0 } = this.latest as Odds;
    this.budget.steps += this.stepsPerDig;
    // Where sinking is announced a hit says more than that it is one.
    if (found && announce) this.drift = 1;
    else this.drift += error + (found ? 1 - chances[cell] : chances[cell]);
  }
}

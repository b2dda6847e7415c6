// Counts layouts under any rules by broken-profile dynamic programming, one cell at a time. Two partial layouts are
// merged if they block the same cells ahead and leave the same lines to place. So the work grows with the yard's width
// and with how open it is, and hardly with the number of layouts.
import type { Budget } from "@digfield/common";
import type { Constraints } from "../../model/constraints.ts";
import { type Kind, kindsOf } from "../../model/kind.ts";
import type { Count } from "../../model/odds.ts";
import { addAlong } from "../../model/placement-id.ts";
import { Backward } from "./backward.ts";
import { Checkpoints } from "./checkpoints.ts";
import { BACK_SHARE, setUpSteps } from "./costs.ts";
import { countFleets, type Fleets, fleetsOf, MAX_FLEETS } from "./fleets.ts";
import { Forward } from "./forward.ts";
import { bytesIn } from "./layer.ts";
import { Profiles } from "./profiles.ts";
import { Stages } from "./stages.ts";

/** The memory for layers that are kept. */
const KEPT_BYTES = 160 * 2 ** 20;
/** The count gives up on a layer bigger than this, whatever its budget. */
const MAX_LAYER_BYTES = 64 * 2 ** 20;
/** The layers still to come are expected to cost at least this share of the newest, on average. */
const FORECAST_SHARE = 0.4;

/**
 * Counts all the layouts that fit. It returns undefined as soon as it predicts that the budget or the memory will run
 * out, and is charged only for the work done.
 */
export function countByProfiles(
  constraints: Constraints,
  budget: Budget,
  keptBytes: number = KEPT_BYTES,
): Count | undefined {
  const kinds = kindsOf(constraints.lines);
  const fleets = countFleets(kinds);
  const steps = setUpSteps(constraints.cells.length, kinds.length, fleets);
  if (fleets > MAX_FLEETS || steps > budget.steps) return undefined;
  budget.steps -= steps;
  return new ProfileCounter(constraints, kinds, budget, keptBytes).run();
}

class ProfileCounter {
  private readonly constraints: Constraints;
  private readonly kinds: Kind[];
  private readonly budget: Budget;
  private readonly stages: Stages;
  private readonly fleets: Fleets;
  private readonly forward: Forward;
  private readonly checkpoints: Checkpoints;

  constructor(constraints: Constraints, kinds: Kind[], budget: Budget, keptBytes: number) {
    this.constraints = constraints;
    this.kinds = kinds;
    this.budget = budget;
    this.stages = new Stages(constraints, kinds);
    this.fleets = fleetsOf(kinds);
    const deepest = Math.max(0, ...constraints.lines) + 1;
    this.forward = new Forward(this.stages, this.fleets, new Profiles(constraints.size, deepest));
    this.checkpoints = new Checkpoints(keptBytes);
    this.checkpoints.push(this.forward.first(), 0);
  }

  run(): Count | undefined {
    const withBone = new Array<number>(this.constraints.cells.length).fill(0);
    if (this.stages.hasUncoverableBone) return { layouts: 0, withBone };
    if (!this.goForward()) return undefined;
    // After the last stage nothing is blocked, and no line can be left.
    const { fleets, counts } = this.checkpoints.newest;
    if (fleets[0] !== 0) return { layouts: 0, withBone };
    const layouts = counts[0];
    return this.goBack(withBone) ? { layouts, withBone } : undefined;
  }

  /** Builds every layer. Returns false if that and the backward pass are predicted to cost too much. */
  private goForward(): boolean {
    const stageCount = this.stages.cells.length;
    let stepsBack = 0;
    for (let ahead = stageCount - 1; ahead >= 0; ahead--) {
      this.advance(stageCount);
      const layer = this.checkpoints.newest;
      stepsBack += BACK_SHARE * layer.steps;
      const stepsAhead = FORECAST_SHARE * ahead * (1 + BACK_SHARE) * layer.steps;
      if (stepsAhead + stepsBack > this.budget.steps || bytesIn(layer) > MAX_LAYER_BYTES) return false;
    }
    return true;
  }

  /** Adds up the layouts with a bone in each cell. Returns false if the budget runs out while recomputing layers. */
  private goBack(withBone: number[]): boolean {
    const { checkpoints, budget } = this;
    const { size } = this.constraints;
    const backward = new Backward(this.fleets);
    for (let index = this.stages.cells.length - 1; index >= 0; index--) {
      const after = checkpoints.pop();
      while (checkpoints.newest.passed < index && budget.steps > 0) this.advance(index);
      if (checkpoints.newest.passed < index || !this.charge(BACK_SHARE * after.steps)) return false;
      const stage = this.stages.at(index);
      const layouts = backward.over(checkpoints.newest, stage, after);
      for (const [choice, { kind, placement }] of stage.choices.entries())
        addAlong(withBone, size, placement, this.kinds[kind].length, layouts[choice]);
    }
    return true;
  }

  /** Makes the next layer, on the way to the one that has passed `goal` stages. */
  private advance(goal: number): void {
    const layer = this.forward.after(this.checkpoints.newest);
    this.checkpoints.push(layer, goal);
    this.charge(layer.steps);
  }

  /** Takes steps from the budget, and returns whether it had that many. */
  private charge(steps: number): boolean {
    const left = this.budget.steps - steps;
    this.budget.steps = Math.max(0, left);
    return left >= 0;
  }
}

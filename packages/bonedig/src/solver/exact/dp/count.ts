// Counts layouts under any rules by broken-profile dynamic programming, one cell at a time. Two partial layouts are
// merged if they block the same cells ahead and leave the same lines to place. So the work grows with the yard's width
// and with how open it is, and hardly with the number of layouts.
import type { Budget } from "@digfield/common";
import type { Constraints } from "../../model/constraints.ts";
import { kindsOf } from "../../model/kind.ts";
import type { Count } from "../../model/odds.ts";
import { addAlong } from "../../model/placement-id.ts";
import { BackwardPass } from "./backward.ts";
import { Checkpoints } from "./checkpoints.ts";
import { BACK_SHARE, setUpSteps } from "./costs.ts";
import { countFleets, fleetsOf, MAX_FLEETS } from "./fleets.ts";
import { ForwardPass } from "./forward.ts";
import { bytesIn } from "./layer.ts";
import { Profiles } from "./profiles.ts";
import { stagesOf } from "./stages.ts";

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
  const { size, cells, lines } = constraints;
  const kinds = kindsOf(lines);
  const fleetCount = countFleets(kinds);
  const steps = setUpSteps(cells.length, kinds.length, fleetCount);
  if (fleetCount > MAX_FLEETS || steps > budget.steps) return undefined;
  budget.steps -= steps;

  const withBone = new Array<number>(cells.length).fill(0);
  const stages = stagesOf(constraints, kinds);
  if (stages.hasUncoverableBone) return { layouts: 0, withBone };
  const fleets = fleetsOf(kinds);
  const forward = new ForwardPass(stages, fleets, new Profiles(size, Math.max(0, ...lines) + 1));
  const checkpoints = new Checkpoints(keptBytes);
  checkpoints.push(forward.first(), 0);
  /** Builds the next layer, on the way to the one that has passed `goal` stages. */
  const advance = (goal: number): void => {
    checkpoints.push(forward.after(checkpoints.newest), goal);
    charge(budget, checkpoints.newest.steps);
  };

  // The forward pass builds every layer, unless the rest of it and the backward pass are predicted to cost too much.
  for (let ahead = stages.count - 1, stepsBack = 0; ahead >= 0; ahead--) {
    advance(stages.count);
    const layer = checkpoints.newest;
    stepsBack += BACK_SHARE * layer.steps;
    const stepsAhead = FORECAST_SHARE * ahead * (1 + BACK_SHARE) * layer.steps;
    if (stepsAhead + stepsBack > budget.steps || bytesIn(layer) > MAX_LAYER_BYTES) return undefined;
  }
  // After the last stage nothing is blocked, and no line can be left.
  if (checkpoints.newest.fleets[0] !== 0) return { layouts: 0, withBone };
  const layouts = checkpoints.newest.counts[0];

  // The backward pass adds up the layouts with a bone in each cell, and recomputes the layers that were dropped.
  const backward = new BackwardPass(fleets);
  for (let index = stages.count - 1; index >= 0; index--) {
    const after = checkpoints.pop();
    while (checkpoints.newest.passed < index && budget.steps > 0) advance(index);
    if (checkpoints.newest.passed < index || !charge(budget, BACK_SHARE * after.steps)) return undefined;
    const stage = stages.at(index);
    const byChoice = backward.over(checkpoints.newest, stage, after);
    for (const [choice, { kind, placement }] of stage.choices.entries())
      addAlong(withBone, size, placement, kinds[kind].length, byChoice[choice]);
  }
  return { layouts, withBone };
}

/** Takes steps from the budget, and returns whether it had that many. */
function charge(budget: Budget, steps: number): boolean {
  const left = budget.steps - steps;
  budget.steps = Math.max(0, left);
  return left >= 0;
}

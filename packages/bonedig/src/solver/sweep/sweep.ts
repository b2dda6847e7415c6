// Counts layouts under any rules by sweeping the yard a cell at a time. Two ways to get to a cell are counted together
// if they block the same cells ahead and leave the same lines to lay. So the work grows with the yard's width and with
// how open it is, and hardly with the number of layouts.
import type { Budget } from "@digfield/common";
import type { Count } from "../model/count.ts";
import { type Kind, kindsOf } from "../model/kind.ts";
import type { Site } from "../model/site.ts";
import { startOf, strideOf } from "../model/spot.ts";
import { Backward } from "./backward.ts";
import { Checkpoints } from "./checkpoints.ts";
import { BACK_SHARE, setUpSteps } from "./costs.ts";
import { countFleets, type Fleets, fleetsOf, MOST_FLEETS } from "./fleets.ts";
import { Forward } from "./forward.ts";
import { bytesIn } from "./layer.ts";
import { Profiles } from "./profiles.ts";
import { Route } from "./route.ts";

/** The memory for layers that are kept. */
const KEPT_BYTES = 160 * 2 ** 20;
/** A sweep gives up on making a layer bigger than this, whatever its budget. */
const MOST_LAYER_BYTES = 64 * 2 ** 20;
/** The layers still to come are expected to cost at least this share of the newest, on average. */
const OUTLOOK = 0.4;

/**
 * Counts all the layouts of a site. It gives up as soon as it foresees that the budget or the memory will run out,
 * and is charged only for what it did.
 */
export function sweepLayouts(site: Site, budget: Budget, keptBytes: number = KEPT_BYTES): Count | undefined {
  const kinds = kindsOf(site.lines);
  const fleets = countFleets(kinds);
  const steps = setUpSteps(site.cells.length, kinds.length, fleets);
  if (fleets > MOST_FLEETS || steps > budget.steps) return undefined;
  budget.steps -= steps;
  return new Sweep(site, kinds, budget, keptBytes).run();
}

class Sweep {
  private readonly site: Site;
  private readonly kinds: Kind[];
  private readonly budget: Budget;
  private readonly route: Route;
  private readonly fleets: Fleets;
  private readonly forward: Forward;
  private readonly checkpoints: Checkpoints;

  constructor(site: Site, kinds: Kind[], budget: Budget, keptBytes: number) {
    this.site = site;
    this.kinds = kinds;
    this.budget = budget;
    this.route = new Route(site, kinds);
    this.fleets = fleetsOf(kinds);
    const deepest = Math.max(0, ...site.lines) + 1;
    this.forward = new Forward(this.route, this.fleets, new Profiles(site.size, deepest));
    this.checkpoints = new Checkpoints(keptBytes);
    this.checkpoints.push(this.forward.first(), 0);
  }

  run(): Count | undefined {
    const withBone = new Array<number>(this.site.cells.length).fill(0);
    if (this.route.hasStrayBone) return { layouts: 0, withBone };
    if (!this.goForward()) return undefined;
    // After the last stop nothing is blocked, and no line can be left.
    const { fleets, ways } = this.checkpoints.newest;
    if (fleets[0] !== 0) return { layouts: 0, withBone };
    const layouts = ways[0];
    return this.goBack(withBone) ? { layouts, withBone } : undefined;
  }

  /** Makes every layer, unless that and the pass back look like taking too much. */
  private goForward(): boolean {
    const stops = this.route.cells.length;
    let stepsBack = 0;
    for (let ahead = stops - 1; ahead >= 0; ahead--) {
      this.advance(stops);
      const layer = this.checkpoints.newest;
      stepsBack += BACK_SHARE * layer.steps;
      const stepsAhead = OUTLOOK * ahead * (1 + BACK_SHARE) * layer.steps;
      if (stepsAhead + stepsBack > this.budget.steps || bytesIn(layer) > MOST_LAYER_BYTES) return false;
    }
    return true;
  }

  /** Adds to each cell the layouts with a bone in it, unless the budget runs out on making layers again. */
  private goBack(withBone: number[]): boolean {
    const { checkpoints, budget } = this;
    const { size } = this.site;
    const backward = new Backward(this.fleets);
    for (let index = this.route.cells.length - 1; index >= 0; index--) {
      const after = checkpoints.pop();
      while (checkpoints.newest.passed < index && budget.steps > 0) this.advance(index);
      if (checkpoints.newest.passed < index || !this.pay(BACK_SHARE * after.steps)) return false;
      const stop = this.route.stop(index);
      const layouts = backward.over(checkpoints.newest, stop, after);
      for (const [move, { kind, spot }] of stop.moves.entries()) {
        for (let bone = 0; bone < this.kinds[kind].length; bone++) {
          withBone[startOf(size, spot) + bone * strideOf(size, spot)] += layouts[move];
        }
      }
    }
    return true;
  }

  /** Makes the next layer, on the way to the one that has passed `goal` stops. */
  private advance(goal: number): void {
    const layer = this.forward.after(this.checkpoints.newest);
    this.checkpoints.push(layer, goal);
    this.pay(layer.steps);
  }

  /** Takes steps from the budget, and says whether it had that many. */
  private pay(steps: number): boolean {
    const left = this.budget.steps - steps;
    this.budget.steps = Math.max(0, left);
    return left >= 0;
  }
}

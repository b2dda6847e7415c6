// Samples the number of flags in each component. The tables of `exact/join.ts` are clamped, and are overwritten by its
// backward pass, so this keeps its own, as logarithms.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Failure, Subgraph } from "../exact/subgraph.ts";
import type { Workspace } from "../exact/workspace.ts";
import type { Remaining, Totals } from "../model/puzzle.ts";
import { pick } from "./pick.ts";

/** A number of flags, with the natural logarithm of the number of ways to place them. */
interface Share extends Totals {
  logCount: number;
}

/** The flag counts that the first few components can hold together, by {@link keyOf}. */
type Sums = Map<number, Share>;

const PAIR_STEPS = 40;
/** The cost of a new sum, which limits their memory to about 100 MB. */
const SUM_STEPS = 400;
/** More flags than any board holds. */
const KEY_BASE = 2 ** 14;

const keyOf = (falseFlags: number, trueFlags: number): number => falseFlags + KEY_BASE * trueFlags;

/** Returns a function that samples the flag counts of each component, weighted by the board's layouts. */
export function shareSampler(
  { graph, logFactorials }: Workspace,
  subgraphs: Subgraph[],
  remaining: Remaining,
  unconstrained: number,
  budget: Budget,
): ((random: Random) => Totals[]) | Failure {
  const components = subgraphs.map(({ last }) => {
    const shares: Share[] = [];
    graph.each(last, (index, falseFlags, trueFlags) => {
      const count = graph.weights[index];
      if (count > 0) shares.push({ falseFlags, trueFlags, logCount: Math.log(count) });
    });
    return shares;
  });
  const sums: Sums[] = [new Map([[0, { falseFlags: 0, trueFlags: 0, logCount: 0 }]])];
  for (const [index, shares] of components.entries()) {
    budget.steps -= PAIR_STEPS * sums[index].size * shares.length;
    if (budget.steps < 0 || !shares.every(({ logCount }) => Number.isFinite(logCount))) return "too-big";
    sums.push(withComponent(sums[index], shares, remaining));
    budget.steps -= SUM_STEPS * sums[index + 1].size;
  }
  const restEmpties = ({ falseFlags, trueFlags }: Totals): number =>
    unconstrained - (remaining.falseFlags - falseFlags) - (remaining.trueFlags - trueFlags);
  const wholes = [...sums[components.length].values()].filter((whole) => restEmpties(whole) >= 0);
  if (wholes.length === 0) return "impossible";
  const logs = wholes.map(
    (whole) =>
      whole.logCount -
      logFactorials[remaining.falseFlags - whole.falseFlags] -
      logFactorials[remaining.trueFlags - whole.trueFlags] -
      logFactorials[restEmpties(whole)],
  );
  const top = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - top));

  return (random) => {
    const drawn = new Array<Totals>(components.length);
    let sum = wholes[pick(random, weights)];
    for (let component = components.length - 1; component >= 0; component--) {
      const { falseFlags, trueFlags, logCount } = sum;
      const rests = components[component].map((share) =>
        sums[component].get(keyOf(falseFlags - share.falseFlags, trueFlags - share.trueFlags)),
      );
      const chances = rests.map((rest, index) =>
        rest ? Math.exp(rest.logCount + components[component][index].logCount - logCount) : 0,
      );
      const chosen = pick(random, chances);
      drawn[component] = components[component][chosen];
      sum = rests[chosen] as Share;
    }
    return drawn;
  };
}

function withComponent(before: Sums, shares: Share[], caps: Totals): Sums {
  const after: Sums = new Map();
  for (const sum of before.values()) {
    for (const share of shares) {
      const falseFlags = sum.falseFlags + share.falseFlags;
      const trueFlags = sum.trueFlags + share.trueFlags;
      if (falseFlags > caps.falseFlags || trueFlags > caps.trueFlags) continue;
      const logCount = sum.logCount + share.logCount;
      const known = after.get(keyOf(falseFlags, trueFlags));
      if (!known) after.set(keyOf(falseFlags, trueFlags), { falseFlags, trueFlags, logCount });
      else {
        const gap = Math.abs(known.logCount - logCount);
        known.logCount = Math.max(known.logCount, logCount) + Math.log1p(Math.exp(-gap));
      }
    }
  }
  return after;
}

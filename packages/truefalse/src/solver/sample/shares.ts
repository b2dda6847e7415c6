// Draws how many flags each part holds. The tables of `count/join.ts` are overwritten on its way back, and have a floor,
// so a draw keeps its own, as logarithms.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Failure, Sweep } from "../exact/sweep.ts";
import type { Workspace } from "../exact/workspace.ts";
import type { Pool, Totals } from "../model/puzzle.ts";
import { pick } from "./pick.ts";

/** Some flags, with the natural logarithm of the ways to place them. */
interface Share extends Totals {
  logWays: number;
}

/** The shares that the first few parts can hold together, by {@link keyOf}. */
type Sums = Map<number, Share>;

const PAIR_STEPS = 40;
/** A new sum costs memory, which this keeps to about 100 MB. */
const SUM_STEPS = 400;
/** More flags than any board holds. */
const KEY_BASE = 2 ** 14;

const keyOf = (falseFlags: number, trueFlags: number): number => falseFlags + KEY_BASE * trueFlags;

/** Gives a function that draws the flags of each part, as often as the layouts of the board have them so. */
export function sharesOf(
  { graph, logFactorials }: Workspace,
  sweeps: Sweep[],
  pool: Pool,
  sea: number,
  budget: Budget,
): ((random: Random) => Totals[]) | Failure {
  const parts = sweeps.map(({ last }) => {
    const shares: Share[] = [];
    graph.each(last, (index, falseFlags, trueFlags) => {
      const ways = graph.weights[index];
      if (ways > 0) shares.push({ falseFlags, trueFlags, logWays: Math.log(ways) });
    });
    return shares;
  });
  const sums: Sums[] = [new Map([[0, { falseFlags: 0, trueFlags: 0, logWays: 0 }]])];
  for (const [index, shares] of parts.entries()) {
    budget.steps -= PAIR_STEPS * sums[index].size * shares.length;
    if (budget.steps < 0 || !shares.every(({ logWays }) => Number.isFinite(logWays))) return "too-big";
    sums.push(withPart(sums[index], shares, pool));
    budget.steps -= SUM_STEPS * sums[index + 1].size;
  }
  const seaEmpties = ({ falseFlags, trueFlags }: Totals): number =>
    sea - (pool.falseFlags - falseFlags) - (pool.trueFlags - trueFlags);
  const wholes = [...sums[parts.length].values()].filter((whole) => seaEmpties(whole) >= 0);
  if (wholes.length === 0) return "impossible";
  const logs = wholes.map(
    (whole) =>
      whole.logWays -
      logFactorials[pool.falseFlags - whole.falseFlags] -
      logFactorials[pool.trueFlags - whole.trueFlags] -
      logFactorials[seaEmpties(whole)],
  );
  const top = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - top));

  return (random) => {
    const drawn = new Array<Totals>(parts.length);
    let sum = wholes[pick(random, weights)];
    for (let part = parts.length - 1; part >= 0; part--) {
      const { falseFlags, trueFlags, logWays } = sum;
      const rests = parts[part].map((share) =>
        sums[part].get(keyOf(falseFlags - share.falseFlags, trueFlags - share.trueFlags)),
      );
      const chances = rests.map((rest, index) =>
        rest ? Math.exp(rest.logWays + parts[part][index].logWays - logWays) : 0,
      );
      const chosen = pick(random, chances);
      drawn[part] = parts[part][chosen];
      sum = rests[chosen] as Share;
    }
    return drawn;
  };
}

function withPart(before: Sums, shares: Share[], caps: Totals): Sums {
  const after: Sums = new Map();
  for (const sum of before.values()) {
    for (const share of shares) {
      const falseFlags = sum.falseFlags + share.falseFlags;
      const trueFlags = sum.trueFlags + share.trueFlags;
      if (falseFlags > caps.falseFlags || trueFlags > caps.trueFlags) continue;
      const logWays = sum.logWays + share.logWays;
      const known = after.get(keyOf(falseFlags, trueFlags));
      if (!known) after.set(keyOf(falseFlags, trueFlags), { falseFlags, trueFlags, logWays });
      else {
        const gap = Math.abs(known.logWays - logWays);
        known.logWays = Math.max(known.logWays, logWays) + Math.log1p(Math.exp(-gap));
      }
    }
  }
  return after;
}

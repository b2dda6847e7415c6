// The last technique. The exact count has shown that a cell is safe, and this finds a reason that can be told.
import { type Budget, POSITION_STEPS } from "@digfield/grid/internal";
import { proveByCounting } from "../advice/proof.ts";
import { count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, CONTENTS, type Domain, FALSE, isUnsettled, TRUE } from "../model/packing.ts";
import { fork } from "../model/puzzle.ts";
import {
  around,
  type Case,
  CLUE,
  type Deduction,
  type Fact,
  HIDDEN,
  opposite,
  type ProofStep,
  type Refutation,
  type Sketch,
  sketchOf,
  supposing,
} from "./deduction.ts";
import { chainToClash } from "./suppose.ts";

/** How many chains may be followed in looking for the cases of one step. It decides only the words. */
const CHAINS = 2000;

/** The cells that the odds prove safe, and that the sketch does not yet. */
export function unexplained({ hidden, domains }: Sketch, { falseFlag }: FlagOdds): CellIndex[] {
  return hidden.filter((cell) => falseFlag[cell] === 0 && domains[cell] & FALSE);
}

/** A deduction with few clues that clears one of some safe cells, and each cell that those clues cannot tell from it. */
export function byCases(workspace: Workspace, sketch: Sketch, safe: CellIndex[]): Deduction {
  const { domains, hidden } = sketch;
  const budget = { steps: POSITION_STEPS };
  const { cell, clues, usesTotals } = proveByCounting(workspace, sketch, safe, budget);
  const supposed = { cell, can: FALSE };
  const cited = supposing(sketchOf(fork(sketch, clues)), supposed);
  const involved = usesTotals ? hidden : [...new Set(clues.flatMap((clue) => around(cited, clue, HIDDEN)))];
  const likeness = (other: CellIndex): string => `${domains[other]} ${around(cited, other, CLUE)}`;
  const own = likeness(cell);
  return {
    technique: "cases",
    supposed,
    refutation:
      (usesTotals ? refuteByCount(workspace, cited, budget) : undefined) ?? refuteByCases(cited, usesTotals),
    clues,
    usesTotals,
    uses: involved.map((other) => ({ cell: other, can: domains[other] })),
    says: involved
      .filter((other) => likeness(other) === own)
      .map((other) => ({ cell: other, can: opposite(FALSE) })),
  };
}

/** Tries other totals, to say how far the true one is from any that would fit. */
function refuteByCount(workspace: Workspace, sketch: Sketch, budget: Budget): Refutation | undefined {
  const { domains, hidden } = sketch;
  for (const [kind, total] of [
    [FALSE, "falseFlags"],
    [TRUE, "trueFlags"],
  ] as const) {
    const known = hidden.filter((cell) => domains[cell] === kind).length;
    const most = hidden.filter((cell) => domains[cell] & kind).length;
    const nearest = (way: number): number | undefined => {
      for (
        let flags = sketch[total] + way;
        flags >= known && flags <= most && budget.steps > 0;
        flags += way
      ) {
        const layouts = count(workspace, { ...fork(sketch), [total]: flags }, budget);
        if (typeof layouts === "number") return flags - known;
        if (layouts === "too-big") budget.steps = 0;
      }
      return undefined;
    };
    const [fewer, more] = [nearest(-1), nearest(1)];
    if (budget.steps <= 0) return undefined;
    if ((fewer ?? more) !== undefined) return { by: "count", kind, left: sketch[total] - known, fewer, more };
  }
  return undefined;
}

/** Splits on one cell after another, each time on the one that leaves the least in doubt, until every case clashes. */
function refuteByCases(sketch: Sketch, usesTotals: boolean): Refutation {
  const cells = new Set(sketch.clues.flatMap((clue) => around(sketch, clue, HIDDEN)));
  let chainsLeft = CHAINS;
  const follow = (supposed: Fact[]): Branch => {
    chainsLeft--;
    const followed = supposing(sketch, ...supposed);
    return { followed, supposed, chain: chainToClash(followed, sketch.clues, usesTotals) };
  };
  const casesOf = ({ followed, supposed, chain }: Branch): Case[] | undefined => {
    if (chain) return [{ supposed, chain }];
    let best: Branch[] | undefined;
    for (const cell of cells) {
      if (chainsLeft < 0) return undefined;
      const branches = contentsOf(followed.domains[cell]).map((can) => follow([...supposed, { cell, can }]));
      if (branches.length > 0 && (!best || doubtOf(branches) < doubtOf(best))) best = branches;
      if (best && doubtOf(best) === 0) break;
    }
    const cases = best?.map(casesOf);
    return cases?.every((some) => some !== undefined) ? cases.flat() : undefined;
  };
  const cases = casesOf(follow([]));
  return cases ? { by: "cases", cases } : { by: "layouts" };
}

/** Some things supposed, all that follows from them, and the chain to a clash if there is one. */
interface Branch {
  supposed: Fact[];
  followed: Sketch;
  chain: ProofStep[] | undefined;
}

/** The contents that a cell can be split into. A settled one has none. */
function contentsOf(domain: Domain): Domain[] {
  return isUnsettled(domain) ? CONTENTS.filter((content) => content & domain) : [];
}

/** How many cells are still unsettled, over the branches that have not clashed. */
function doubtOf(branches: Branch[]): number {
  return branches.reduce(
    (sum, { followed: { hidden, domains }, chain }) =>
      chain ? sum : sum + hidden.filter((cell) => isUnsettled(domains[cell])).length,
    0,
  );
}

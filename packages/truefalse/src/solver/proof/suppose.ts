// The `suppose` technique: a proof by contradiction from one assumption about one cell.
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, CONTENTS, type Domain, FALSE, isUnresolved, TRUE } from "../model/packing.ts";
import {
  CLUE,
  type Deduction,
  type DeductionState,
  type Fact,
  groupsOf,
  isContradiction,
  neighboursWithRole,
  opposite,
  type ProofStep,
  premisesOf,
  supposing,
  withClues,
} from "./deduction.ts";
import { shortestProof } from "./search.ts";
import { byTotals } from "./totals.ts";

/** An upper bound on the rounding error in a probability that is really 0. */
const ROUNDING = 1e-6;

/**
 * Returns the deductions that refute one supposition, once the easier techniques are stuck. The odds never change the
 * result, and only let it skip suppositions that some layout satisfies. It stops early if the budget runs out.
 */
export function bySupposing(state: DeductionState, odds: FlagOdds | undefined): Deduction[] {
  const { domains } = state;
  const deductions: Deduction[] = [];
  for (const cell of state.hidden) {
    if (state.budget.steps < 0) break;
    if (!isUnresolved(domains[cell])) continue;
    for (const can of CONTENTS) {
      if (!(domains[cell] & can) || (odds && isPossible(odds, cell, can))) continue;
      const clues = neighboursWithRole(state, cell, CLUE);
      const chain = clues.length > 0 && chainToContradiction(supposing(state, { cell, can }), clues, true);
      if (chain) deductions.push(refuted(domains, { cell, can }, chain));
    }
  }
  return deductions;
}

/** Returns the steps from some clues to a contradiction, or `undefined` if there is none. Narrows `state`. */
export function chainToContradiction(
  state: DeductionState,
  clues: CellIndex[],
  usesTotals: boolean,
): ProofStep[] | undefined {
  return shortestProof(state, {
    clues,
    usesOverlap: true,
    whenStuck: usesTotals ? byTotals : undefined,
    goalAmong: (deductions) => deductions.find(isContradiction),
  });
}

function isPossible({ falseFlag, trueFlag }: FlagOdds, cell: CellIndex, content: Domain): boolean {
  if (content === FALSE) return falseFlag[cell] > 0;
  return content === TRUE ? trueFlag[cell] > 0 : falseFlag[cell] + trueFlag[cell] < 1 - ROUNDING;
}

/** Returns the deduction that a supposition is false, because its chain ends in a contradiction. */
export function refuted(domains: Domain[], supposed: Fact, chain: ProofStep[]): Deduction {
  const links = chain.map(({ deduction }) => deduction);
  const ruledOut = opposite(supposed.can);
  return {
    technique: "suppose",
    supposed,
    chain,
    clues: [...new Set(links.flatMap((link) => [link, ...groupsOf(link)]).flatMap(({ clues }) => clues))],
    usesTotals: links.some(({ usesTotals }) => usesTotals),
    premises: premisesOf(chain, domains).map(({ cell, can }) => ({
      cell,
      can: cell === supposed.cell ? can | ruledOut : can,
    })),
    conclusions: [{ cell: supposed.cell, can: ruledOut }],
  };
}

/** Rebuilds the chain of a supposition from the same clues, in a state that may know more than the original. */
export function followedAgain(
  state: DeductionState,
  { clues, usesTotals }: Deduction,
  supposed: Fact,
): Deduction {
  // The techniques are monotonic, so there is still a contradiction.
  const chain = chainToContradiction(
    supposing(withClues(state, clues), supposed),
    clues,
    usesTotals,
  ) as ProofStep[];
  return refuted(state.domains, supposed, chain);
}

// The technique that supposes one thing, and follows it until something breaks.
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, CONTENTS, type Domain, FALSE, isUnresolved, TRUE } from "../model/packing.ts";
import {
  around,
  CLUE,
  type Deduction,
  type DeductionState,
  type Fact,
  groupsOf,
  isContradiction,
  opposite,
  type ProofStep,
  premisesOf,
  supposing,
  withClues,
} from "./deduction.ts";
import { search } from "./search.ts";
import { byTotals } from "./totals.ts";

/** More than rounding can leave of a chance that is really 0. */
const ROUNDING = 1e-6;

/**
 * What supposing shows, once the easier techniques are stuck. The odds change no answer: they spare it the
 * suppositions that some layout bears out. It stops early if the budget runs out.
 */
export function bySupposing(state: DeductionState, odds: FlagOdds | undefined): Deduction[] {
  const { domains } = state;
  const deductions: Deduction[] = [];
  for (const cell of state.hidden) {
    if (state.budget.steps < 0) break;
    if (!isUnresolved(domains[cell])) continue;
    for (const can of CONTENTS) {
      if (!(domains[cell] & can) || (odds && isPossible(odds, cell, can))) continue;
      const clues = around(state, cell, CLUE);
      const chain = clues.length > 0 && chainToContradiction(supposing(state, { cell, can }), clues, true);
      if (chain) deductions.push(refuted(domains, { cell, can }, chain));
    }
  }
  return deductions;
}

/** The steps from some clues to a clash, if there are any. The sketch is left with all that follows. */
export function chainToContradiction(
  state: DeductionState,
  clues: CellIndex[],
  usesTotals: boolean,
): ProofStep[] | undefined {
  return search(state, {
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

/** The deduction that a supposition is false, as its chain ends in a clash. */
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

/** The same supposition followed again, by the same clues, where more may be known than when it was first followed. */
export function followedAgain(
  state: DeductionState,
  { clues, usesTotals }: Deduction,
  supposed: Fact,
): Deduction {
  // Knowing more never takes a deduction away, so there is still a clash.
  const chain = chainToContradiction(
    supposing(withClues(state, clues), supposed),
    clues,
    usesTotals,
  ) as ProofStep[];
  return refuted(state.domains, supposed, chain);
}

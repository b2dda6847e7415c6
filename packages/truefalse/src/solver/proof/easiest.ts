// Finds a hint's proof: first by the easiest technique that finds a safe cell, and then with the fewest steps.
import type { Workspace } from "../exact/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, falsesIn } from "../model/packing.ts";
import { byCases, unexplained } from "./cases.ts";
import {
  applyDeduction,
  type Deduction,
  type DeductionState,
  isSafe,
  type ProofStep,
  unfinished,
} from "./deduction.ts";
import { clears, shortestProof } from "./search.ts";
import { bySupposing, followedAgain } from "./suppose.ts";
import { byTotals } from "./totals.ts";

/**
 * Returns a safe cell and the steps that prove it. The odds must show that there is one. An unmarked cell wins a tie.
 * If the state's budget runs out first, the proof is a single step that cites the exact count.
 */
export function easiestProof(
  workspace: Workspace,
  state: DeductionState,
  odds: FlagOdds,
  isMarked: (cell: CellIndex) => boolean,
): { cell: CellIndex; steps: ProofStep[] } {
  const clues = unfinished(state);
  const harder = (stuck: DeductionState): Deduction[] => {
    const counted = byTotals(stuck);
    if (counted.length > 0) return counted;
    const supposed = bySupposing(stuck, odds);
    return supposed.length > 0 ? supposed : [byCases(workspace, stuck, unexplained(stuck, odds))];
  };
  const attempt = (whenStuck?: typeof harder): ProofStep[] | undefined => {
    const domains = state.domains.slice();
    const clearsUnmarked = ({ conclusions }: Deduction): boolean =>
      conclusions.some((fact) => clears(domains, fact) && !isMarked(fact.cell));
    const goalAmong = (deductions: Deduction[]): Deduction | undefined => {
      const goals = deductions.filter(({ conclusions }) => conclusions.some((fact) => clears(domains, fact)));
      // Nothing is easier than a clue that shows no false-flag.
      const zeros = goals.filter(
        ({ technique, clues: [clue] }) => technique === "one-clue" && falsesIn(state.numbers[clue]) === 0,
      );
      const best = zeros.length > 0 ? zeros : goals;
      return best.find(clearsUnmarked) ?? best[0];
    };
    const usesOverlap = whenStuck !== undefined;
    return shortestProof({ ...state, domains, clues }, { clues, usesOverlap, whenStuck, goalAmong });
  };
  const proofFrom = (found: ProofStep[] | undefined): ProofStep[] =>
    found
      ? withFreshChains(state, found)
      : [applyDeduction(state.domains.slice(), byCases(workspace, state, unexplained(state, odds)))];
  const steps = attempt() ?? proofFrom(attempt(harder));
  const safe = steps[steps.length - 1].finds.filter(isSafe);
  return { cell: (safe.find(({ cell }) => !isMarked(cell)) ?? safe[0]).cell, steps };
}

/** Rebuilds each chain so that it starts from only what the earlier steps have found. */
function withFreshChains(state: DeductionState, steps: ProofStep[]): ProofStep[] {
  // These chains were found within the budget, and must be found again whatever is left of it.
  const known = { ...state, domains: state.domains.slice(), budget: { steps: Number.POSITIVE_INFINITY } };
  return steps.map(({ deduction }) =>
    applyDeduction(
      known.domains,
      deduction.technique === "suppose" ? followedAgain(known, deduction, deduction.supposed) : deduction,
    ),
  );
}

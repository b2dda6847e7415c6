// The `cases` technique. The exact count has shown that a cell is safe, and this finds a proof that a player can
// follow.
import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { Workspace } from "../exact/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, FALSE } from "../model/packing.ts";
import {
  type Deduction,
  type DeductionState,
  type Fact,
  HIDDEN,
  lengthOf,
  neighboursWithRole,
  opposite,
  type ProofStep,
  supposing,
  symmetryKey,
  unfinished,
  withClues,
} from "./deduction.ts";
import { proveByCounting } from "./minimal-clues.ts";
import { refute } from "./refute.ts";
import { refuted } from "./suppose.ts";

// The budgets for one deduction: to pick the fewest clues, to find a proof from them, and to look for a shorter one.
// Each is also capped at half of the remaining budget. None of them affects which cells are safe.
const PICKING_STEPS = POSITION_STEPS / 2;
const PROOF_STEPS = POSITION_STEPS / 4;
const SHORTENING_STEPS = POSITION_STEPS / 20;

/** Returns the cells that the odds prove safe, but that no deduction has shown to be safe yet. */
export function unexplained({ hidden, domains }: DeductionState, { falseFlag }: FlagOdds): CellIndex[] {
  return hidden.filter((cell) => falseFlag[cell] === 0 && domains[cell] & FALSE);
}

/** Returns a deduction that proves one of the `safe` cells, and every cell that is symmetric to it. */
export function byCases(workspace: Workspace, state: DeductionState, safe: CellIndex[]): Deduction {
  const { domains, hidden } = state;
  const within = <Result>(steps: number, work: (share: Budget) => Result): Result =>
    withShare(state.budget, Math.min(steps, state.budget.steps / 2), work);
  const counted = within(PICKING_STEPS, (share) => proveByCounting(workspace, state, safe, share));
  const attempt = (cell: CellIndex, clues: CellIndex[], budget: Budget): Attempt | undefined => {
    const supposed = { cell, can: FALSE };
    const options = { workspace, usesTotals: counted.usesTotals };
    const chain = refute(options, supposing(withClues(state, clues, budget), supposed));
    return chain && { supposed, chain };
  };

  // The fewest clues are the quickest to search, but all the clues, or another cell, may give a shorter proof.
  let best = within(PROOF_STEPS, (share) => attempt(counted.cell, counted.clues, share));
  const allClues = unfinished(state);
  within(SHORTENING_STEPS, (share) => {
    for (const cell of new Map(safe.map((one) => [symmetryKey(state, one), one])).values()) {
      if (share.steps < 0) break;
      const other = attempt(cell, allClues, share);
      if (other && (!best || lengthOf(other.chain) < lengthOf(best.chain))) best = other;
    }
  });

  const supposed = best?.supposed ?? { cell: counted.cell, can: FALSE };
  const proof = best && refuted(domains, supposed, best.chain);
  const { clues, usesTotals } = proof ?? counted;
  const cited = withClues(state, clues);
  const involved = usesTotals
    ? hidden
    : [...new Set(clues.flatMap((clue) => neighboursWithRole(cited, clue, HIDDEN)))];
  const own = symmetryKey(cited, supposed.cell);
  const alike = involved.filter((cell) => symmetryKey(cited, cell) === own);
  const known = (cell: CellIndex): Fact => ({ cell, can: domains[cell] });
  return {
    technique: "cases",
    supposed,
    chain: best?.chain,
    clues,
    usesTotals,
    premises: proof ? [...proof.premises, ...alike.map(known)] : involved.map(known),
    conclusions: alike.map((cell) => ({ cell, can: opposite(FALSE) })),
  };
}

/** A false-flag in some cell, and the chain that refutes it. */
interface Attempt {
  supposed: Fact;
  chain: ProofStep[];
}

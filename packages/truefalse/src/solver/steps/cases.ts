// The last technique. The exact count has shown that a cell is safe, and this finds a proof that a player can follow.
import { type Budget, POSITION_STEPS } from "@digfield/grid/internal";
import { proveByCounting } from "../advice/proof.ts";
import type { Workspace } from "../count/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, FALSE } from "../model/packing.ts";
import {
  around,
  type Deduction,
  type Fact,
  HIDDEN,
  lengthOf,
  likeness,
  opposite,
  type ProofStep,
  type Sketch,
  supposing,
  unfinished,
  withClues,
} from "./deduction.ts";
import { refute } from "./refute.ts";
import { refuted } from "./suppose.ts";

// The bounds on the work of one step: to pick the fewest clues, to find a proof from them, and to look for a shorter
// one. None of them decides which cells are safe.
const PICKING_STEPS = POSITION_STEPS / 2;
const PROOF_STEPS = POSITION_STEPS / 4;
const SHORTENING_STEPS = POSITION_STEPS / 20;

/** The cells that the odds prove safe, and that the sketch does not yet. */
export function unexplained({ hidden, domains }: Sketch, { falseFlag }: FlagOdds): CellIndex[] {
  return hidden.filter((cell) => falseFlag[cell] === 0 && domains[cell] & FALSE);
}

/** A deduction that clears one of some safe cells, and each cell that its clues cannot tell from that one. */
export function byCases(workspace: Workspace, sketch: Sketch, safe: CellIndex[]): Deduction {
  const { domains, hidden } = sketch;
  const counted = proveByCounting(workspace, sketch, safe, { steps: PICKING_STEPS });
  const attempt = (cell: CellIndex, clues: CellIndex[], budget: Budget): Attempt | undefined => {
    const supposed = { cell, can: FALSE };
    const prover = { workspace, usesTotals: counted.usesTotals };
    const chain = refute(prover, supposing(withClues(sketch, clues, budget), supposed));
    return chain && { supposed, chain };
  };

  // The fewest clues are the quickest to search, but all the clues, or another cell, may give a shorter proof.
  let best = attempt(counted.cell, counted.clues, { steps: PROOF_STEPS });
  const budget = { steps: SHORTENING_STEPS };
  const allClues = unfinished(sketch);
  for (const cell of new Map(safe.map((one) => [likeness(sketch, one), one])).values()) {
    if (budget.steps < 0) break;
    const other = attempt(cell, allClues, budget);
    if (other && (!best || lengthOf(other.chain) < lengthOf(best.chain))) best = other;
  }

  const supposed = best?.supposed ?? { cell: counted.cell, can: FALSE };
  const proof = best && refuted(domains, supposed, best.chain);
  const { clues, usesTotals } = proof ?? counted;
  const cited = withClues(sketch, clues);
  const involved = usesTotals ? hidden : [...new Set(clues.flatMap((clue) => around(cited, clue, HIDDEN)))];
  const own = likeness(cited, supposed.cell);
  const alike = involved.filter((cell) => likeness(cited, cell) === own);
  const known = (cell: CellIndex): Fact => ({ cell, can: domains[cell] });
  return {
    technique: "cases",
    supposed,
    chain: best?.chain,
    clues,
    usesTotals,
    uses: proof ? [...proof.uses, ...alike.map(known)] : involved.map(known),
    says: alike.map((cell) => ({ cell, can: opposite(FALSE) })),
  };
}

/** A false-flag in some cell, and the chain that refutes it. */
interface Attempt {
  supposed: Fact;
  chain: ProofStep[];
}

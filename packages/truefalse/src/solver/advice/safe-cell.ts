// Chooses the safe cell that a hint recommends. A review names the same cell, so that a hint is its proof.
import { POSITION_STEPS } from "@digfield/common";
import type { FieldView } from "../../view.ts";
import type { Assessment } from "../estimate/assess.ts";
import type { Workspace } from "../exact/workspace.ts";
import { type CellIndex, columnOf, FALSE, rowOf } from "../model/packing.ts";
import { fork, type Puzzle } from "../model/puzzle.ts";
import { customBound, settingsOf } from "../model/standard.ts";
import { type DeductionState, deductionStateOf, type ProofStep } from "../proof/deduction.ts";
import { easiestProof } from "../proof/easiest.ts";

/** A proof gets the budget that the count left over, but never less than this. */
export const MIN_PROOF_STEPS = POSITION_STEPS / 10;

/** A safe cell and its proof. */
export interface SafeCell {
  cell: CellIndex;
  steps: ProofStep[];
  /** What was known before the first step, and the budget that is left. */
  state: DeductionState;
  /** The cells that the player has marked. */
  marked: CellIndex[];
}

/** Returns the safe cell with the easiest proof, or `undefined` if the odds prove none safe. `puzzle` is the view as read. */
export function easiestSafeCell(
  workspace: Workspace,
  view: FieldView,
  puzzle: Puzzle,
  { odds, cost }: Assessment,
): SafeCell | undefined {
  const { table, hidden } = puzzle;
  if (!hidden.some((cell) => odds.falseFlag[cell] === 0)) return undefined;
  const isMarked = (cell: CellIndex): boolean => {
    const seen = view.cells[rowOf(table, cell)][columnOf(table, cell)];
    return seen.kind === "hidden" && seen.marked;
  };
  const budget = {
    steps: customBound(settingsOf(view, table), Math.max(POSITION_STEPS - cost, MIN_PROOF_STEPS)),
  };
  const state = deductionStateOf(fork(puzzle), budget);
  // A mark is trusted only if it can be proven, so that a hint never reveals whether a lucky mark is right.
  const marked = hidden.filter(isMarked);
  for (const cell of marked) if (odds.falseFlag[cell] === 1) state.domains[cell] = FALSE;
  return { ...easiestProof(workspace, state, odds, isMarked), state, marked };
}

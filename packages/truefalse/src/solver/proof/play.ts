import { tryCount } from "../exact/try-count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { allocateOdds, type FlagOdds } from "../model/odds.ts";
import { type CellIndex, FALSE } from "../model/packing.ts";
import { fork, type Outcome, recordReveal, SHOWS_TRUE_FLAG } from "../model/puzzle.ts";
import { CLUE, type DeductionState, HIDDEN, neighboursWithRole } from "./deduction.ts";

/** Reveals those of `cells` that are proven safe, with a flood fill from each 0. Returns all the revealed cells. */
export function revealSafe(
  state: DeductionState,
  cells: CellIndex[],
  outcomeAt: (cell: CellIndex) => Outcome,
): CellIndex[] {
  const { domains, roles } = state;
  const safe = cells.filter((cell) => !(domains[cell] & FALSE)).sort((a, b) => a - b);
  const revealed: CellIndex[] = [];
  for (const cell of safe) {
    if (roles[cell] !== HIDDEN) continue;
    revealed.push(cell);
    state.hidden.splice(state.hidden.indexOf(cell), 1);
    const outcome = outcomeAt(cell);
    recordReveal(state, cell, outcome);
    roles[cell] = outcome === SHOWS_TRUE_FLAG ? 0 : CLUE;
    if (outcome === 0) safe.push(...neighboursWithRole(state, cell, HIDDEN));
  }
  return revealed;
}

/** Whether only false-flags are still hidden. */
export function isWon({ hidden, falseFlags }: DeductionState): boolean {
  return hidden.length === falseFlags;
}

/** Returns the exact odds, or `undefined` if counting exceeds the solver's limit or the state's budget. */
export function exactOdds(workspace: Workspace, state: DeductionState): FlagOdds | undefined {
  const odds = allocateOdds(state);
  state.clues.sort((a, b) => a - b);
  return tryCount(workspace, fork(state), state.budget, odds) ? odds : undefined;
}

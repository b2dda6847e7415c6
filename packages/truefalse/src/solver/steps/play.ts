// What a worked solution and a grade share: revealing what has been found, and counting when all else is stuck.
import { POSITION_STEPS } from "@digfield/grid/internal";
import { count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import { blankOdds, type FlagOdds } from "../model/odds.ts";
import { type CellIndex, EMPTY, FALSE, TRUE } from "../model/packing.ts";
import { fork, type Outcome, SHOWS_TRUE_FLAG } from "../model/puzzle.ts";
import { around, CLUE, HIDDEN, type Sketch } from "./deduction.ts";

/** Reveals each hidden cell that is known to be safe, with the spread from each 0, and says whether there was one. */
export function revealSafe(sketch: Sketch, outcomeAt: (cell: CellIndex) => Outcome): boolean {
  const { domains, numbers, roles } = sketch;
  const safe = sketch.hidden.filter((cell) => !(domains[cell] & FALSE));
  if (safe.length === 0) return false;
  for (const cell of safe) {
    if (roles[cell] !== HIDDEN) continue;
    const outcome = outcomeAt(cell);
    if (outcome === SHOWS_TRUE_FLAG) {
      roles[cell] = 0;
      domains[cell] = TRUE;
      sketch.trueFlags--;
    } else {
      roles[cell] = CLUE;
      domains[cell] = EMPTY;
      numbers[cell] = outcome;
      sketch.clues.push(cell);
      if (outcome === 0) safe.push(...around(sketch, cell, HIDDEN));
    }
  }
  sketch.hidden = sketch.hidden.filter((cell) => roles[cell] === HIDDEN);
  return true;
}

/** Whether only false-flags are still hidden. */
export function isWon({ hidden, falseFlags }: Sketch): boolean {
  return hidden.length === falseFlags;
}

/** The exact odds, unless the position is past the solver's bound. */
export function exactOdds(workspace: Workspace, sketch: Sketch): FlagOdds | undefined {
  const odds = blankOdds(sketch);
  sketch.clues.sort((a, b) => a - b);
  return typeof count(workspace, fork(sketch), { steps: POSITION_STEPS }, odds) === "number"
    ? odds
    : undefined;
}

import type { Assessment } from "../../estimate/assess.ts";
import { propagate } from "../../exact/propagate.ts";
import type { FlagOdds } from "../../model/odds.ts";
import { type CellIndex, FALSE, TRUE } from "../../model/packing.ts";
import { fork, type Puzzle } from "../../model/puzzle.ts";

/** A position and its odds, in the form that the choice of a guess needs. */
export interface GuessPosition {
  puzzle: Puzzle;
  odds: FlagOdds;
  /** By cell index: 1 if the cell touches a clue, and 0 if it is unconstrained. */
  isFrontier: Uint8Array;
  /** The natural logarithm of the number of layouts, unless the odds are an estimate. */
  logLayouts: number | undefined;
}

/**
 * Prepares a position that has no safe cell. The proofs in the odds are applied to the puzzle, which speeds up later
 * counts, and `hidden` keeps only the cells that could be guessed.
 */
export function guessPositionOf({ propagated, odds, logLayouts }: Assessment): GuessPosition {
  const puzzle = fork(propagated);
  const hidden: CellIndex[] = [];
  for (const cell of propagated.hidden) {
    if (odds.trueFlag[cell] === 0) puzzle.domains[cell] &= ~TRUE;
    if (odds.falseFlag[cell] < 1) hidden.push(cell);
    else puzzle.domains[cell] = FALSE;
  }
  puzzle.falseFlags -= propagated.hidden.length - hidden.length;
  puzzle.hidden = hidden;
  propagate(puzzle, { steps: 0 });
  const isFrontier = new Uint8Array(puzzle.table.size);
  for (const clue of puzzle.clues) addClue(puzzle, isFrontier, clue);
  return { puzzle, odds, isFrontier, logLayouts };
}

/** Adds the neighbours of a clue to a frontier. */
export function addClue({ table }: Puzzle, isFrontier: Uint8Array, clue: CellIndex): void {
  for (const offset of table.offsets(clue)) isFrontier[clue + offset] = 1;
}

// Estimates how informative a cell's clue will be, from the odds of its neighbours alone, without counting.
import { TOLERANCE } from "../../model/odds.ts";
import { type CellIndex, isUnresolved } from "../../model/packing.ts";
import type { GuessPosition } from "./position.ts";

/** Predictions about a hidden cell's clue. The probabilities treat its neighbours as independent. */
export interface ClueHeuristics {
  /** Whether the cell shows the same outcome in every layout where it is safe, so that revealing it is useless. */
  isUninformative: boolean;
  /** The probability that none or all of the uncertain neighbours are false-flags, which decides them all. */
  decisive: number;
  /** The probability that no unconstrained neighbour is a false-flag, so that the clue counts only frontier cells. */
  frontierOnly: number;
  /** Whether an uncertain neighbour touches another clue. */
  isLinked: boolean;
}

/** Returns the heuristics for a cell that may be safe. */
export function clueHeuristicsAt(
  { puzzle, odds, isFrontier }: GuessPosition,
  cell: CellIndex,
): ClueHeuristics {
  const { falseFlag, trueFlag } = odds;
  const { domains, table } = puzzle;
  // A true-flag shows no clue.
  const showsClue = 1 - trueFlag[cell] / (1 - falseFlag[cell]);
  let none = showsClue;
  let all = showsClue;
  let frontierOnly = showsClue;
  let expected = falseFlag[cell];
  let uncertain = 0;
  let isLinked = false;
  const offsets = table.offsets(cell);
  for (let side = 0; side < offsets.length; side++) {
    const next = cell + offsets[side];
    const risk = isUnresolved(domains[next]) ? falseFlag[next] : 0;
    if (risk === 0 || risk === 1) continue;
    uncertain++;
    expected += risk;
    none *= 1 - risk;
    all *= risk;
    if (isFrontier[next]) isLinked = true;
    else frontierOnly *= 1 - risk;
  }
  // If a cell and its neighbours always hold the same number of false-flags, their expected number is an integer. That
  // seldom happens otherwise, and a false positive only costs a worse guess.
  const isUninformative =
    uncertain === 0 || showsClue < TOLERANCE || Math.abs(expected - Math.round(expected)) < TOLERANCE;
  return { isUninformative, decisive: Math.min(1, none + all), frontierOnly, isLinked };
}

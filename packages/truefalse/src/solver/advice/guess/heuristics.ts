// What revealing a cell is likely to tell, judged from the odds of its neighbours alone. It takes no count.
import { TOLERANCE } from "../../model/odds.ts";
import { type CellIndex, isUnresolved } from "../../model/packing.ts";
import type { GuessPosition } from "./position.ts";

/** How a cell's clue looks before it is seen. Its chances treat the neighbours as independent. */
export interface ClueHeuristics {
  /** Whether it is **dead**: it shows the same in every layout where it is safe, so revealing it tells nothing. */
  isUninformative: boolean;
  /** The chance that the clue settles all its neighbours, by showing none of them a false-flag, or all of them. */
  decisive: number;
  /** The chance of a clue with no false-flag among its neighbours in the sea, which then says much of the others. */
  frontierOnly: number;
  /** Whether a neighbour that is in doubt touches another clue. */
  isLinked: boolean;
}

/** Glances at a cell that may be safe. */
export function clueHeuristicsAt(
  { puzzle, odds, isFrontier }: GuessPosition,
  cell: CellIndex,
): ClueHeuristics {
  const { falseFlag, trueFlag } = odds;
  const { domains, numbering } = puzzle;
  // A true-flag shows no clue.
  const showsClue = 1 - trueFlag[cell] / (1 - falseFlag[cell]);
  let none = showsClue;
  let all = showsClue;
  let frontierOnly = showsClue;
  let expected = falseFlag[cell];
  let uncertain = 0;
  let isLinked = false;
  for (let side = 0; side < 8; side++) {
    const next = cell + numbering.offsets[side];
    const risk = isUnresolved(domains[next]) ? falseFlag[next] : 0;
    if (risk === 0 || risk === 1) continue;
    uncertain++;
    expected += risk;
    none *= 1 - risk;
    all *= risk;
    if (isFrontier[next]) isLinked = true;
    else frontierOnly *= 1 - risk;
  }
  // Where a cell and its neighbours always hold as many false-flags, that number is their mean. A whole mean seldom
  // comes about in any other way, and a mistake here costs only a worse guess.
  const isUninformative =
    uncertain === 0 || showsClue < TOLERANCE || Math.abs(expected - Math.round(expected)) < TOLERANCE;
  return { isUninformative, decisive: Math.min(1, none + all), frontierOnly, isLinked };
}

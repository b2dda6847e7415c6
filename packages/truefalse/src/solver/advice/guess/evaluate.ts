// The evaluation function of the look-ahead. A position with no foreseeable risk has a value of about 1. The weights
// are a least-squares fit to win rates, which docs/methods/field-guesses.md describes.
import { type CellIndex, isUnresolved } from "../../model/packing.ts";
import { clueHeuristicsAt } from "./heuristics.ts";
import type { GuessPosition } from "./position.ts";

/** The penalty on the lowest risk, if the next move is a guess. */
const NEXT_GUESS = 0.7;
/** The penalty on the lowest risk, if there are safe cells but none turns out to be decisive. */
const LATER_GUESS = 0.28;
/** The penalty on the second lowest risk, since one guess often follows another. Safe cells reduce it. */
const SECOND_GUESS = 0.73;
/** The penalty if no safe cell shows a frontier-only clue, and how much of it one such clue removes. */
const WEAK_CLUES = 0.1;
const FRONTIER_ONLY_WEIGHT = 0.8;
/** The bonus on the logarithm of the number of unconstrained cells that the safe cells touch, up to a cap. */
const REACH = 0.025;
const MAX_REACHED = 8;

/** Returns the value of a position. Uninformative cells add nothing to it, even if they are safe. */
export function evaluate(after: GuessPosition): number {
  const { puzzle, odds, isFrontier } = after;
  let lowest = 1;
  let second = 1;
  let lowestUninformative = 1;
  let safeCells = 0;
  let undecided = 1;
  let allWeak = 1;
  const reached: CellIndex[] = [];
  const { hidden } = puzzle;
  const { falseFlag } = odds;
  for (let index = 0; index < hidden.length; index++) {
    const cell = hidden[index];
    const risk = falseFlag[cell];
    if (risk >= second) continue;
    const { isUninformative, decisive, frontierOnly } = clueHeuristicsAt(after, cell);
    if (isUninformative && risk > 0) lowestUninformative = Math.min(lowestUninformative, risk);
    if (isUninformative) continue;
    if (risk > 0) {
      second = Math.max(lowest, risk);
      lowest = Math.min(lowest, risk);
      continue;
    }
    safeCells += 1 - odds.trueFlag[cell];
    undecided *= 1 - decisive;
    allWeak *= 1 - FRONTIER_ONLY_WEIGHT * frontierOnly;
    for (const offset of puzzle.table.offsets(cell)) {
      const next = cell + offset;
      const isNew = !isFrontier[next] && isUnresolved(puzzle.domains[next]);
      if (isNew && reached.length < MAX_REACHED && !reached.includes(next)) reached.push(next);
    }
  }
  if (lowest === 1) lowest = lowestUninformative < 1 ? lowestUninformative : 0;
  if (second === 1) second = lowest;
  const nextCost =
    safeCells > 0 ? LATER_GUESS * undecided * lowest + WEAK_CLUES * allWeak : NEXT_GUESS * lowest;
  const secondCost = (SECOND_GUESS * second) / (1 + safeCells) ** 2;
  return Math.exp(-nextCost - secondCost) * (1 + REACH * Math.log(1 + reached.length));
}

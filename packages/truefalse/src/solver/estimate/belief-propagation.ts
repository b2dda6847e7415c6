// Estimates the odds by loopy belief propagation, for a board that is too complex to count. Each clue sends each
// neighbour a message: the likelihood of each content, given the other neighbours' beliefs without that clue. Between
// rounds, the beliefs are rescaled to match the totals. Only cells that constraint propagation decided get a 0 or a 1.
//
// A belief or a message is three consecutive weights: for an empty cell, a false-flag and a true-flag.
import { allocateOdds, type FlagOdds, fillOdds } from "../model/odds.ts";
import {
  type CellIndex,
  CONTENTS,
  FLAG_COUNTS_END,
  type FlagCounts,
  falsesIn,
  flagsIn,
  isUnresolved,
  ONE_FALSE,
  ONE_TRUE,
  resolvedIn,
  tallyAround,
} from "../model/packing.ts";
import { type Puzzle, unresolvedAround } from "../model/puzzle.ts";

const ROUNDS = 24;
/** The closest that an unproven probability may come to 0 or 1. */
const MIN_CHANCE = 1e-4;

/** A clue, as a factor over its unresolved neighbours. */
interface Factor {
  cells: CellIndex[];
  /** The flags that they hold. */
  need: FlagCounts;
  /** The last message that it sent to each of them. */
  messages: number[];
}

/** Estimates the odds of a propagated puzzle, in time proportional to its number of cells. */
export function estimate(puzzle: Puzzle): FlagOdds {
  const { domains, hidden, clues, numbers, table } = puzzle;
  const beliefs = new Float64Array(3 * table.size);
  for (const cell of hidden)
    for (const [index, content] of CONTENTS.entries())
      if (domains[cell] & content) beliefs[3 * cell + index] = 1;
  const factors = clues.map((clue): Factor => {
    const cells = unresolvedAround(puzzle, clue);
    const need = numbers[clue] - flagsIn(resolvedIn(tallyAround(domains, table, clue)));
    return { cells, need, messages: new Array<number>(3 * cells.length).fill(1) };
  });
  const chances = new Float64Array(ONE_TRUE + FLAG_COUNTS_END);

  scaleToTotals(puzzle, beliefs);
  for (let round = 0; round < ROUNDS; round++) {
    for (const factor of factors) sendMessages(factor, beliefs, chances);
    scaleToTotals(puzzle, beliefs);
  }

  const odds = allocateOdds(puzzle);
  fillOdds(puzzle, odds, 1, 1);
  for (const cell of hidden.filter((cell) => isUnresolved(domains[cell]))) {
    odds.falseFlag[cell] *= MIN_CHANCE + (1 - 3 * MIN_CHANCE) * beliefs[3 * cell + 1];
    odds.trueFlag[cell] *= MIN_CHANCE + (1 - 3 * MIN_CHANCE) * beliefs[3 * cell + 2];
  }
  return odds;
}

function scaleToTotals({ hidden, falseFlags, trueFlags }: Puzzle, beliefs: Float64Array): void {
  const [empty, falseFlag, trueFlag] = [hidden.length - falseFlags - trueFlags, falseFlags, trueFlags].map(
    (total, content) =>
      (total + MIN_CHANCE) / hidden.reduce((sum, cell) => sum + beliefs[3 * cell + content], MIN_CHANCE),
  );
  for (const cell of hidden) scale(beliefs, cell, empty, falseFlag, trueFlag);
}

/** Replaces a clue's old messages with new ones in its neighbours' beliefs. `chances` is scratch memory. */
function sendMessages({ cells, need, messages }: Factor, beliefs: Float64Array, chances: Float64Array): void {
  for (let index = 0, at = 0; index < cells.length; index++, at += 3)
    scale(beliefs, cells[index], 1 / messages[at], 1 / messages[at + 1], 1 / messages[at + 2]);
  const last = ONE_TRUE + need;
  for (let index = 0, at = 0; index < cells.length; index++, at += 3) {
    fillChances(chances, need, beliefs, cells, index);
    const [empty, falseFlag, trueFlag] = [chances[last], chances[last - ONE_FALSE], chances[last - ONE_TRUE]];
    const total = empty + falseFlag + trueFlag || 1;
    // Damping by a half prevents oscillation.
    messages[at] = (empty / total + messages[at]) / 2;
    messages[at + 1] = (falseFlag / total + messages[at + 1]) / 2;
    messages[at + 2] = (trueFlag / total + messages[at + 2]) / 2;
  }
  for (let index = 0, at = 0; index < cells.length; index++, at += 3)
    scale(beliefs, cells[index], messages[at], messages[at + 1], messages[at + 2]);
}

/**
 * Computes the probability of each flag count up to `need` in all the cells but one. The indexes are offset by
 * `ONE_TRUE`, so that looking back never leaves the array.
 */
function fillChances(
  chances: Float64Array,
  need: FlagCounts,
  beliefs: Float64Array,
  cells: CellIndex[],
  leftOut: number,
): void {
  const falses = falsesIn(need);
  const lastRow = ONE_TRUE + need - falses;
  for (let row = lastRow; row >= ONE_TRUE; row -= ONE_TRUE)
    for (let at = row + falses; at >= row; at--) chances[at] = 0;
  chances[ONE_TRUE] = 1;
  for (let index = 0; index < cells.length; index++) {
    if (index === leftOut) continue;
    const belief = 3 * cells[index];
    const empty = beliefs[belief];
    const falseFlag = beliefs[belief + 1];
    const trueFlag = beliefs[belief + 2];
    for (let row = lastRow; row >= ONE_TRUE; row -= ONE_TRUE) {
      for (let at = row + falses; at >= row; at--)
        chances[at] =
          chances[at] * empty + chances[at - ONE_FALSE] * falseFlag + chances[at - ONE_TRUE] * trueFlag;
    }
  }
}

/** Multiplies a cell's belief by three factors, and normalizes it. */
function scale(
  beliefs: Float64Array,
  cell: CellIndex,
  empty: number,
  falseFlag: number,
  trueFlag: number,
): void {
  const at = 3 * cell;
  const total = beliefs[at] * empty + beliefs[at + 1] * falseFlag + beliefs[at + 2] * trueFlag || 1;
  beliefs[at] *= empty / total;
  beliefs[at + 1] *= falseFlag / total;
  beliefs[at + 2] *= trueFlag / total;
}

// For a board too tangled to count, clues and cells negotiate, a method known as belief propagation. Each clue
// tells each neighbour how well each content would suit it, given what the other neighbours believe without
// that clue. Between rounds all beliefs are scaled towards the totals. Only what single clues settled is proven.
import type { Budget } from "@digfield/grid/internal";
import { blankOdds, type FlagOdds, fillOdds } from "../model/odds.ts";
import {
  ANY,
  type CellIndex,
  CONTENTS,
  type FlagCounts,
  isUnsettled,
  ONE_FALSE,
  ONE_TRUE,
} from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";

/** A weight for each of `CONTENTS`: an empty cell, a false-flag and a true-flag. */
type Belief = number[];

const ROUNDS = 24;
/** The steps that one clue takes in one round. */
const CLUE_STEPS = 3000;
/** The steps that one hidden cell takes in one round. */
const CELL_STEPS = 100;
/** How near an unproven chance may come to 0 or 1. */
const DOUBT = 1e-4;

/** Estimates the odds of a settled puzzle. */
export function estimate(puzzle: Puzzle, budget: Budget): FlagOdds {
  const { domains, hidden, clues, numbers, numbering, falseFlags, trueFlags } = puzzle;
  const fresh = Array.from(
    { length: ANY + 1 },
    (_, domain): Belief => CONTENTS.map((content) => (domain & content ? 1 : 0)),
  );
  const beliefs = domains.map((domain) => fresh[domain]);
  const silent = numbering.offsets.map(() => [1, 1, 1]);
  const told = clues.map(() => silent);
  const scale = (cell: CellIndex, factor: (content: number) => number): void => {
    const [empty, falseFlag, trueFlag] = beliefs[cell];
    beliefs[cell] = normalized(empty * factor(0), falseFlag * factor(1), trueFlag * factor(2));
  };

  for (let round = 0; ; round++) {
    const factors = [hidden.length - falseFlags - trueFlags, falseFlags, trueFlags].map(
      (total, content) => (total + DOUBT) / hidden.reduce((sum, cell) => sum + beliefs[cell][content], DOUBT),
    );
    for (const cell of hidden) scale(cell, (content) => factors[content]);
    budget.steps -= CLUE_STEPS * clues.length + CELL_STEPS * hidden.length;
    if (round === ROUNDS || budget.steps < 0) break;
    for (const [index, clue] of clues.entries()) {
      const cells = numbering.offsets.map((offset) => clue + offset);
      for (const [side, cell] of cells.entries()) scale(cell, (content) => 1 / told[index][side][content]);
      told[index] = cells.map((cell, side) => {
        const others = cells.flatMap((other) => (other === cell ? [] : [beliefs[other]]));
        // Moving half way keeps the rounds from swinging.
        return suits(numbers[clue], others).map((fit, content) => (fit + told[index][side][content]) / 2);
      });
      for (const [side, cell] of cells.entries()) scale(cell, (content) => told[index][side][content]);
    }
  }

  const odds = blankOdds(puzzle);
  fillOdds(puzzle, odds, 1, 1);
  for (const cell of hidden.filter((cell) => isUnsettled(domains[cell]))) {
    odds.falseFlag[cell] *= DOUBT + (1 - 3 * DOUBT) * beliefs[cell][1];
    odds.trueFlag[cell] *= DOUBT + (1 - 3 * DOUBT) * beliefs[cell][2];
  }
  return odds;
}

/** For each content of one neighbour, how likely the others are to make up the rest of a clue's numbers. */
function suits(shown: FlagCounts, others: Belief[]): Belief {
  // The chance of each count of flags, moved up by a true-flag so that looking back never leaves the array.
  const last = shown + ONE_TRUE;
  const chances = new Array<number>(last + 1).fill(0);
  chances[ONE_TRUE] = 1;
  for (const [empty, falseFlag, trueFlag] of others) {
    for (let at = last; at >= ONE_TRUE; at--)
      chances[at] =
        chances[at] * empty + chances[at - ONE_FALSE] * falseFlag + chances[at - ONE_TRUE] * trueFlag;
  }
  return normalized(chances[last], chances[last - ONE_FALSE], chances[last - ONE_TRUE]);
}

function normalized(empty: number, falseFlag: number, trueFlag: number): Belief {
  const total = empty + falseFlag + trueFlag || 1;
  return [empty / total, falseFlag / total, trueFlag / total];
}

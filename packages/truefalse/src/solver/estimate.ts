// For a board too tangled to count, clues and cells negotiate, a method known as belief propagation. Each clue
// tells each neighbour how well each content would suit it, given what the other neighbours believe without
// that clue. Between rounds all beliefs are scaled towards the totals. Only what single clues settled is proven.
import { fillOdds } from "./count.ts";
import { type Budget, CONTENTS, isOpen, newOdds, type Odds, type Puzzle } from "./puzzle.ts";

const ROUNDS = 24;
/** The steps that one clue takes in one round. */
const CLUE_STEPS = 3000;
/** How near an unproven chance may come to 0 or 1. */
const DOUBT = 1e-4;

/** Estimates the odds of a settled puzzle. */
export function estimate(puzzle: Puzzle, budget: Budget): Odds {
  const { domains, hidden, clues, numbers, around, falseFlags, trueFlags } = puzzle;
  // Each triple is for empty, a false-flag and a true-flag.
  const fresh = Array.from({ length: 8 }, (_, domain): number[] =>
    CONTENTS.map((content) => (domain & content ? 1 : 0)),
  );
  const beliefs = domains.map((domain) => fresh[domain]);
  const silent = around.map(() => [1, 1, 1]);
  const told = clues.map(() => silent);
  const scale = (cell: number, factor: (content: number) => number): void => {
    const [empty, falseFlag, trueFlag] = beliefs[cell];
    beliefs[cell] = shares(empty * factor(0), falseFlag * factor(1), trueFlag * factor(2));
  };

  for (let round = 0; ; round++) {
    const factors = [hidden.length - falseFlags - trueFlags, falseFlags, trueFlags].map(
      (total, content) => (total + DOUBT) / hidden.reduce((sum, cell) => sum + beliefs[cell][content], DOUBT),
    );
    for (const cell of hidden) scale(cell, (content) => factors[content]);
    budget.steps -= CLUE_STEPS * clues.length + 100 * hidden.length;
    if (round === ROUNDS || budget.steps < 0) break;
    for (const [index, clue] of clues.entries()) {
      const cells = around.map((step) => clue + step);
      for (const [side, cell] of cells.entries()) scale(cell, (content) => 1 / told[index][side][content]);
      told[index] = cells.map((cell, side) => {
        const others = cells.flatMap((other) => (other === cell ? [] : [beliefs[other]]));
        // Moving half way keeps the rounds from swinging.
        return suits(numbers[clue], others).map((fit, content) => (fit + told[index][side][content]) / 2);
      });
      for (const [side, cell] of cells.entries()) scale(cell, (content) => told[index][side][content]);
    }
  }

  const odds = newOdds(puzzle);
  fillOdds(puzzle, odds, 1, 1);
  for (const cell of hidden.filter((cell) => isOpen(domains[cell]))) {
    odds.falseFlag[cell] *= DOUBT + (1 - 3 * DOUBT) * beliefs[cell][1];
    odds.trueFlag[cell] *= DOUBT + (1 - 3 * DOUBT) * beliefs[cell][2];
  }
  return odds;
}

/** For each content of one neighbour, how likely the others are to make up the rest of a clue's number. */
function suits(number: number, others: number[][]): number[] {
  // The chance of each `false + 16 * true`, moved up by 16 so that looking back never leaves the array.
  const last = number + 16;
  const chances = new Array<number>(last + 1).fill(0);
  chances[16] = 1;
  for (const [empty, falseFlag, trueFlag] of others) {
    for (let at = last; at >= 16; at--)
      chances[at] = chances[at] * empty + chances[at - 1] * falseFlag + chances[at - 16] * trueFlag;
  }
  return shares(chances[last], chances[last - 1], chances[last - 16]);
}

function shares(empty: number, falseFlag: number, trueFlag: number): number[] {
  const total = empty + falseFlag + trueFlag || 1;
  return [empty / total, falseFlag / total, trueFlag / total];
}

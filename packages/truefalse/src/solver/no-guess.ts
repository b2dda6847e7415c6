// Deals ordinary boards until one can be won by proof alone. Throwing whole boards away, and never moving a
// flag to mend one, is what keeps every such board equally likely.
import { DigfieldError, Random } from "@digfield/grid";
import { FALSE_NEARBY, TRUE_FLAG } from "../cell.ts";
import { Field } from "../field.ts";
import { boardOf, deal, indexIn, type Layout } from "../layout.ts";
import { centre, type FieldOptions, setupFrom } from "../options.ts";
import { saveOf } from "../save.ts";
import { COUNT_STEPS } from "./analyze.ts";
import { count, release } from "./count.ts";
import {
  type Budget,
  EMPTY,
  FALSE,
  fork,
  newOdds,
  type Odds,
  type Puzzle,
  puzzleOf,
  TRUE,
} from "./puzzle.ts";
import { settle } from "./settle.ts";

/**
 * Deals a field that can be won from its opening by proof alone, drawn evenly from all such fields. The
 * opening defaults to the centre. If none turns up within the work bound, this throws `too-crowded`: it never
 * falls back on an ordinary board.
 *
 * @example
 * ```ts
 * import { createNoGuess, hint } from "@digfield/truefalse/solver";
 *
 * const field = createNoGuess({ difficulty: "hard", seed: "fair" });
 * console.log(hint(field.view())?.risk); // 0, now and at every later move
 * ```
 * @category Solver
 */
export function createNoGuess(options: FieldOptions = {}): Field {
  const asked = setupFrom(options);
  const { rows, columns, falseFlags, trueFlags, seed, opening = centre(asked) } = asked;
  const setup = setupFrom({ ...options, opening, seed });
  const blank = puzzleOf(Field.create({ rows, columns, falseFlags, trueFlags, seed }).view());
  blank.domains[indexIn(columns, opening.row, opening.column)] = EMPTY;
  const random = new Random(seed);
  const odds = newOdds(blank);
  const budget = { steps: 2 * COUNT_STEPS };
  try {
    while (budget.steps > 0) {
      const layout = deal(setup, random);
      budget.steps -= 10 * rows * columns + 20 * (falseFlags + trueFlags);
      if (needsNoGuess(layout, fork(blank, []), odds, budget)) {
        return Field.load(saveOf(setup, boardOf(layout, setup), []));
      }
    }
  } finally {
    release();
  }
  throw new DigfieldError(
    "too-crowded",
    `No board with ${falseFlags} false-flags and ${trueFlags} true-flags turned up that needs no guess. Use fewer flags.`,
  );
}

/** Plays a layout by proof alone. It counts only when single clues are stuck, and keeps all that it learns. */
function needsNoGuess(layout: Layout, puzzle: Puzzle, odds: Odds, budget: Budget): boolean {
  const { domains, numbers } = puzzle;
  /** Reveals each cell that is known to be safe, takes known false-flags off the list, and says whether any was safe. */
  const revealSafe = (): boolean => {
    const hidden: number[] = [];
    let revealed = false;
    budget.steps -= 2 * puzzle.hidden.length;
    for (const cell of puzzle.hidden) {
      const code = layout[cell];
      if (domains[cell] === FALSE) puzzle.falseFlags--;
      else if (domains[cell] & FALSE) hidden.push(cell);
      else {
        revealed = true;
        domains[cell] = code >= TRUE_FLAG ? TRUE : EMPTY;
        numbers[cell] = Math.floor(code / FALSE_NEARBY) + 16 * (code % FALSE_NEARBY);
        if (code >= TRUE_FLAG) puzzle.trueFlags--;
        else puzzle.clues.push(cell);
      }
    }
    puzzle.hidden = hidden;
    return revealed;
  };

  while (revealSafe() && budget.steps > 0) {
    do settle(puzzle, budget);
    while (revealSafe());
    if (puzzle.hidden.length === puzzle.falseFlags) return true;
    puzzle.clues.sort((a, b) => a - b);
    if (typeof count(puzzle, budget, odds) === "string") return false;
    for (const cell of puzzle.hidden) {
      if (odds.falseFlag[cell] === 0) domains[cell] &= ~FALSE;
      if (odds.falseFlag[cell] === 1) domains[cell] = FALSE;
    }
  }
  return false;
}

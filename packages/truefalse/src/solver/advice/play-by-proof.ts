import type { Budget } from "@digfield/grid/internal";
import { FALSE_NEARBY, TRUE_FLAG } from "../../cell.ts";
import { Field } from "../../field.ts";
import type { Layout } from "../../layout.ts";
import { centre, type Setup } from "../../options.ts";
import { count } from "../count/count.ts";
import { settle } from "../count/settle.ts";
import type { Workspace } from "../count/workspace.ts";
import type { FlagOdds } from "../model/odds.ts";
import { type CellIndex, cellAt, EMPTY, FALSE, flagCounts, TRUE } from "../model/packing.ts";
import { type Puzzle, puzzleOf } from "../model/puzzle.ts";

const HIDDEN_CELL_STEPS = 2;

/** The puzzle of a new board, of which nothing is known but that its opening is empty. */
export function openingPuzzle(setup: Setup): Puzzle {
  const { rows, columns, falseFlags, trueFlags, seed, opening = centre(setup) } = setup;
  const start = puzzleOf(Field.create({ rows, columns, falseFlags, trueFlags, seed }).view());
  start.domains[cellAt(start.numbering, opening.row, opening.column)] = EMPTY;
  return start;
}

/**
 * Plays a layout by proof alone, from the cells that the puzzle's domains show to be safe, and says whether that
 * wins. It counts only when single clues are stuck, and keeps all that it learns in the puzzle, which is left
 * where play stopped. `odds` is scratch memory.
 */
export function winsByProof(
  workspace: Workspace,
  layout: Layout,
  puzzle: Puzzle,
  odds: FlagOdds,
  budget: Budget,
): boolean {
  const { domains } = puzzle;
  while (revealSafe(layout, puzzle, budget) && budget.steps > 0) {
    do settle(puzzle, budget);
    while (revealSafe(layout, puzzle, budget));
    if (puzzle.hidden.length === puzzle.falseFlags) return true;
    puzzle.clues.sort((a, b) => a - b);
    if (typeof count(workspace, puzzle, budget, odds) === "string") return false;
    for (const cell of puzzle.hidden) {
      if (odds.falseFlag[cell] === 0) domains[cell] &= ~FALSE;
      if (odds.falseFlag[cell] === 1) domains[cell] = FALSE;
    }
  }
  return false;
}

/** Reveals each cell that is known to be safe, takes known false-flags off the list, and says whether any was safe. */
function revealSafe(layout: Layout, puzzle: Puzzle, budget: Budget): boolean {
  const { domains, numbers } = puzzle;
  const hidden: CellIndex[] = [];
  let revealed = false;
  budget.steps -= HIDDEN_CELL_STEPS * puzzle.hidden.length;
  for (const cell of puzzle.hidden) {
    if (domains[cell] === FALSE) puzzle.falseFlags--;
    else if (domains[cell] & FALSE) hidden.push(cell);
    else {
      revealed = true;
      const code = layout[cell];
      if (code >= TRUE_FLAG) {
        domains[cell] = TRUE;
        puzzle.trueFlags--;
      } else {
        domains[cell] = EMPTY;
        numbers[cell] = flagCounts(Math.floor(code / FALSE_NEARBY), code % FALSE_NEARBY);
        puzzle.clues.push(cell);
      }
    }
  }
  puzzle.hidden = hidden;
  return revealed;
}

// A classic field has no mines until its first reveal, which is how that reveal can be safe anywhere (M2, M3).

import { copyPosition, isSameCell } from "@digfield/common";
import { DigfieldError, type Position, Random } from "@digfield/grid";
import { copyCovers } from "./cell.ts";
import { deal, hiddenCells } from "./layout.ts";
import { checkNoGuessPossible } from "./no-guess/checks.ts";
import { dealNoGuess } from "./no-guess/deal.ts";
import type { Board } from "./rules.ts";
import type { Deal, Dealer, Layout, Setup } from "./setup.ts";

/** Returns the function that lays a setup's flags. Throws for a graded board if the solver has not supplied one. */
export function dealerOf({ firstClick, grade, gradedDealer }: Setup): Dealer {
  if (firstClick !== "no-guess") return deal;
  if (!grade) return dealNoGuess;
  if (gradedDealer) return gradedDealer;
  throw new DigfieldError(
    "foreign-save",
    'Only the solver can deal this graded game. Open its save with load from "@digfield/truefalse/solver", not with Field.load.',
  );
}

/** Deals a new game. A classic field with no opening gets its layout later, at the first reveal. */
export function initialDeal(setup: Setup, scratch?: Layout): Deal {
  if (setup.firstClick === "no-guess") checkNoGuessPossible(setup);
  if (setup.classic && !setup.opening) return { setup };
  return { setup, layout: dealerOf(setup)(setup, new Random(setup.seed), scratch) };
}

/** Whether the next reveal is a field's first, and so decides where its mines lie. */
export function awaitsDeal(setup: Setup, { safeLeft, lost }: Board): boolean {
  return setup.firstClick !== undefined && !lost && safeLeft === setup.table.cellCount - setup.falseFlags;
}

/**
 * Whether a reveal at `at` must deal the mines first. That is so for a legal first reveal, unless they were already
 * dealt for that cell before an undo.
 */
export function needsDeal(setup: Setup, board: Board, at: Position): boolean {
  if (!awaitsDeal(setup, board) || !setup.table.contains(at)) return false;
  const isDealt = isSameCell(at, setup.dealtFor);
  return !isDealt && !board.cells[at.row][at.column].marked;
}

/** Deals for a first reveal at `at`, and keeps the marks. */
export function dealFor(setup: Setup, board: Board, at: Position): { setup: Setup; board: Board } {
  const { firstClick, seed } = setup;
  const opening = firstClick === "any" ? undefined : copyPosition(at);
  const cells = hiddenCells(dealerOf(setup)({ ...setup, opening }, new Random(seed)), setup);
  copyCovers(board.cells, cells);
  return {
    setup: { ...setup, dealtFor: copyPosition(at) },
    board: { cells, safeLeft: board.safeLeft, lost: false },
  };
}

// A classic field has no mines until its first reveal, which is how that reveal can be safe anywhere (M2, M3).

import { copyOf, isOnBoard } from "@digfield/common";
import { DigfieldError, type Position, Random } from "@digfield/grid";
import { MARKED, withCover } from "./cell.ts";
import { boardOf, deal, type Layout } from "./layout.ts";
import type { Setup } from "./options.ts";
import type { Board } from "./rules.ts";

/** Lays mines around `setup.opening`. */
type Dealer = (setup: Setup, random: Random) => Layout;

let noGuessDealer: Dealer | undefined;

/** The solver calls this as it loads, so that the engine can deal no-guess boards without importing it. */
export function provideNoGuessDealer(dealer: Dealer): void {
  noGuessDealer = dealer;
}

/** The dealer of a setup. A no-guess field is never dealt as an ordinary one. */
export function dealerOf({ firstClick }: Setup): Dealer {
  if (firstClick !== "no-guess") return deal;
  if (noGuessDealer) return noGuessDealer;
  throw new DigfieldError(
    "foreign-save",
    'Only the solver can deal this no-guess game. Add import "@digfield/truefalse/solver" to the program.',
  );
}

/** Whether the next reveal is a field's first, and so decides where its mines lie. */
export function awaitsDeal(setup: Setup, { safeLeft, lost }: Board): boolean {
  return (
    setup.firstClick !== undefined && !lost && safeLeft === setup.rows * setup.columns - setup.falseFlags
  );
}

/**
 * Whether a reveal at `at` must deal first. It need not if it is not the first, or will be refused, or if the mines
 * were already dealt for that cell before an undo.
 */
export function needsDeal(setup: Setup, board: Board, at: Position): boolean {
  if (!awaitsDeal(setup, board) || !isOnBoard(at, setup.rows, setup.columns)) return false;
  const isDealt = setup.dealtFor?.row === at.row && setup.dealtFor.column === at.column;
  return !isDealt && !board.cells[at.row][at.column].marked;
}

/** Deals for a first reveal at `at`, and keeps the marks. */
export function dealFor(setup: Setup, board: Board, at: Position): { setup: Setup; board: Board } {
  const { firstClick, seed } = setup;
  const opening = firstClick === "any" ? undefined : copyOf(at);
  const cells = boardOf(dealerOf(setup)({ ...setup, opening }, new Random(seed)), setup);
  for (let row = 0; row < setup.rows; row++) {
    for (let column = 0; column < setup.columns; column++) {
      if (board.cells[row][column].marked) cells[row][column] = withCover(cells[row][column], MARKED);
    }
  }
  return {
    setup: { ...setup, dealtFor: copyOf(at) },
    board: { cells, safeLeft: board.safeLeft, lost: false },
  };
}

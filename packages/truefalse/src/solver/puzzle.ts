import { DigfieldError, type Position } from "@digfield/grid";
import { indexIn } from "../layout.ts";
import { checkView, type FieldView } from "../view.ts";

// What a cell may hold is a set of these bits, called its domain.
export const EMPTY = 1;
export const FALSE = 2;
export const TRUE = 4;
export const ANY = 7;
export const CONTENTS = [EMPTY, FALSE, TRUE];

/** The most rows or columns of a board that is given to the solver. */
const SOLVER_LIMIT = 100;

/** A position as the solver sees it. Cells are numbered as in a layout, with a border of empty cells. */
export interface Puzzle {
  columns: number;
  /** What to add to a cell's number to reach each of its neighbours. */
  around: number[];
  domains: number[];
  /** The two numbers of each clue, as `false + 16 * true`. */
  numbers: number[];
  /** The clues that count, in reading order. */
  clues: number[];
  hidden: number[];
  /** The flags among the hidden cells. */
  falseFlags: number;
  trueFlags: number;
}

/** The work that may still be done. It is counted in steps, so that every machine gives the same answer. */
export interface Budget {
  steps: number;
}

/** The chance of each kind of flag in each hidden cell, by cell number. */
export interface Odds {
  falseFlag: number[];
  trueFlag: number[];
}

/** Reads a view. The player's marks count for nothing. */
export function puzzleOf(view: FieldView): Puzzle {
  checkView(view, SOLVER_LIMIT, "For the solver, ");
  const { rows, columns, falseFlags, trueFlags } = view;
  const width = columns + 2;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const domains = filled((rows + 2) * width, EMPTY);
  const numbers = filled((rows + 2) * width, 0);
  const clues: number[] = [];
  const hidden: number[] = [];
  const puzzle = { columns, around, domains, numbers, clues, hidden, falseFlags, trueFlags };
  // With no treasure on the board, nothing has to rule it out cell by cell.
  const unknown = trueFlags > 0 ? ANY : EMPTY | FALSE;
  for (let row = 0; row < rows; row++) {
    const cells = view.cells[row];
    for (let column = 0, cell = indexIn(columns, row, 0); column < columns; column++, cell++) {
      const seen = cells[column];
      if (seen.kind === "hidden") {
        domains[cell] = unknown;
        hidden.push(cell);
      } else if (seen.kind === "empty") {
        numbers[cell] = seen.falseNearby + 16 * seen.trueNearby;
        clues.push(cell);
      } else {
        domains[cell] = seen.kind === "true-flag" ? TRUE : FALSE;
        puzzle[seen.kind === "true-flag" ? "trueFlags" : "falseFlags"]--;
      }
    }
  }
  return puzzle;
}

/** The same puzzle with domains of its own, and perhaps with other clues. */
export function fork(puzzle: Puzzle, clues: number[] = puzzle.clues): Puzzle {
  return { ...puzzle, domains: puzzle.domains.slice(), clues };
}

export function isOpen(domain: number): boolean {
  return (domain & (domain - 1)) !== 0;
}

/** The neighbours of a cell that may still hold more than one thing. */
export function openAround({ around, domains }: Puzzle, cell: number): number[] {
  const open: number[] = [];
  for (const step of around) if (isOpen(domains[cell + step])) open.push(cell + step);
  return open;
}

export function positionIn({ columns }: Puzzle, cell: number): Position {
  return { row: Math.floor(cell / (columns + 2)) - 1, column: (cell % (columns + 2)) - 1 };
}

export function newOdds({ domains }: Puzzle): Odds {
  // Starting with fractions spares the arrays a conversion when the first chance is stored.
  return { falseFlag: filled(domains.length, 0.5), trueFlag: filled(domains.length, 0.5) };
}

export function impossible(): DigfieldError {
  return new DigfieldError("impossible-board", "No layout of flags fits this board's clues and totals.");
}

function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

import type { Branded } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { endOf, formatLine, type Line } from "../../line.ts";
import { bonesIn } from "../../options.ts";
import { checkView, type YardView } from "../../view.ts";

/** A cell of the yard, numbered in reading order: `row * size + column`. */
export type CellIndex = Branded<"cell">;

/** The cell has not been dug, and a line may lie on it. */
export const UNDUG = 0;
/** No remaining line can lie on the cell: it was dug, or it is under a sunk line or too close to one. */
export const EMPTY = 1;
/** The cell was dug, and some line must lie on it. It is called a found bone, or a hit. */
export const BONE = 2;

/** What the player knows of one cell. */
export type CellState = typeof UNDUG | typeof EMPTY | typeof BONE;

/**
 * What the player knows, in the form that the solver reads. A layout fits if its lines cover every found bone and no
 * empty cell, do not overlap, and follow the two rules. Sunk lines are left out.
 */
export interface Constraints {
  size: number;
  /** The length of each line that is not sunk. */
  lines: readonly number[];
  /** Whether lines may touch. If not, they do not meet even at a corner. */
  touching: boolean;
  /** Whether sinking is announced. If so, each remaining line has an undug cell. */
  announce: boolean;
  /** The state of each {@link CellIndex}. */
  cells: CellState[];
}

/** Checks a view, and reads its rules, lines and cells. Throws `impossible-board` if a sunk line breaks the rules. */
export function constraintsOf(view: YardView): Constraints {
  checkView(view);
  const { size } = view;
  const cells = new Array<CellState>(size * size);
  for (let row = 0; row < size; row++) {
    const seen = view.cells[row];
    for (let column = 0; column < size; column++) {
      const shown = seen[column];
      cells[row * size + column] = shown === "undug" ? UNDUG : shown === "empty" ? EMPTY : BONE;
    }
  }
  const { lines, sunk } = view;
  const constraints = { size, lines, cells, touching: view.touching !== false, announce: sunk !== undefined };
  if (sunk) for (const line of sunk) removeSunk(constraints, line);
  return constraints;
}

/** Removes a sunk line. Its cells become empty, and so do those around it if lines may not touch. */
export function removeSunk(constraints: Constraints, line: Line): void {
  const { size, lines, cells } = constraints;
  const { row: top, column: left, length } = line;
  const { row: bottom, column: right } = endOf(line);
  constraints.lines = lines.toSpliced(lines.indexOf(length), 1);
  const margin = constraints.touching ? 0 : 1;
  for (let row = Math.max(0, top - margin); row <= Math.min(size - 1, bottom + margin); row++) {
    for (let column = Math.max(0, left - margin); column <= Math.min(size - 1, right + margin); column++) {
      const isUnder = row >= top && row <= bottom && column >= left && column <= right;
      const isBone = cells[row * size + column] === BONE;
      if (!isUnder && isBone) {
        const message = `The sunk ship at ${formatLine(line)} touches another hit, and ships may not touch.`;
        throw new DigfieldError("impossible-board", message);
      }
      cells[row * size + column] = EMPTY;
    }
  }
}

/** How many cells are in this state. */
export function countCells({ cells }: Constraints, state: CellState): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === state) count++;
  return count;
}

/** How many bones are still buried. */
export function bonesLeft(constraints: Constraints): number {
  return bonesIn(constraints.lines) - countCells(constraints, BONE);
}

/** The cell at a row and column. */
export function cellAt({ size }: Constraints, { row, column }: Position): CellIndex {
  return row * size + column;
}

/** The row and column of a numbered cell. */
export function positionOf({ size }: Constraints, cell: CellIndex): Position {
  return { row: Math.floor(cell / size), column: cell % size };
}

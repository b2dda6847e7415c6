import { DigfieldError, type Position } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import { bonesIn } from "../../options.ts";
import { checkView, type YardView } from "../../view.ts";

/** A number with a meaning. Any plain number can be one, but the compiler refuses one meaning for another. */
export type Numbered<Meaning extends string> = number & { readonly meaning?: Meaning };

/** A cell of the yard, numbered in reading order: `row * size + column`. */
export type Cell = Numbered<"cell">;

/** The cell has not been dug. */
export const UNDUG = 0;
/** The cell was dug, and no line can lie on it. */
export const EMPTY = 1;
/** The cell was dug, and some line must lie on it. This is a found bone. */
export const BONE = 2;

/** What the player knows of one cell. */
export type CellState = typeof UNDUG | typeof EMPTY | typeof BONE;

/**
 * A site is what the player knows, in the form that the solver reads. A layout fits it if its lines cover every
 * found bone and no empty cell, and do not overlap.
 */
export interface Site {
  size: number;
  /** The length of each line. */
  lines: readonly number[];
  /** The state of each {@link Cell}. */
  cells: CellState[];
}

/** Checks a view, and reads its size, lines and cells. Its other fields follow from those. */
export function siteOf(view: YardView): Site {
  checkView(view);
  const { size } = view;
  const cells = new Array<CellState>(size * size);
  for (let row = 0; row < size; row++) {
    const plots = view.cells[row];
    for (let column = 0; column < size; column++) {
      const plot = plots[column];
      cells[row * size + column] = plot === "undug" ? UNDUG : plot === "empty" ? EMPTY : BONE;
    }
  }
  return { size, lines: view.lines, cells };
}

/** How many cells are in this state. */
export function countCells({ cells }: Site, state: CellState): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === state) count++;
  return count;
}

/** How many bones are still buried. */
export function bonesLeft(site: Site): number {
  return bonesIn(site.lines) - countCells(site, BONE);
}

/** The cell at a row and column. */
export function cellAt({ size }: Site, { row, column }: Position): Cell {
  return row * size + column;
}

/** The row and column of a numbered cell. */
export function positionOf({ size }: Site, cell: Cell): Position {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** The error for a site that no layout fits. */
export function impossible(site: Site): DigfieldError {
  const { size, lines } = site;
  const found = counted(countCells(site, BONE), "found bone");
  const empty = counted(countCells(site, EMPTY), "empty cell");
  return new DigfieldError(
    "impossible-board",
    `No layout of the lines ${lines.join(", ")} fits this yard of ${size} by ${size}, with its ${found} and ${empty}.`,
  );
}

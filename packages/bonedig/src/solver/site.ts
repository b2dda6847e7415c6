import { DigfieldError, type Position } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import { bonesIn } from "../options.ts";
import { checkView, type YardView } from "../view.ts";

export const UNDUG = 0;
export const EMPTY = 1;
export const BONE = 2;

/** What the player knows, in the form that the solver reads. */
export interface Site {
  size: number;
  /** The length of each line. */
  lines: readonly number[];
  /** `UNDUG`, `EMPTY` or `BONE` for each cell. Cells are numbered `row * size + column`. */
  cells: number[];
}

/** All the lines of one length. They cannot be told apart. */
export interface Kind {
  length: number;
  copies: number;
}

/** The steps of work that are left. A step is about one visit to a cell. */
export interface Budget {
  steps: number;
}

/** Checks a view, and reads its size, lines and cells. Its other fields follow from those. */
export function siteOf(view: YardView): Site {
  checkView(view);
  const { size } = view;
  const cells = new Array<number>(size * size);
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
export function countCells({ cells }: Site, state: number): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === state) count++;
  return count;
}

/** How many bones are still buried. */
export function bonesLeft(site: Site): number {
  return bonesIn(site.lines) - countCells(site, BONE);
}

/** Groups lines by length, longest first. */
export function kindsOf(lines: readonly number[]): Kind[] {
  const kinds: Kind[] = [];
  for (const length of lines) {
    let index = 0;
    while (index < kinds.length && kinds[index].length > length) index++;
    if (index === kinds.length) kinds.push({ length, copies: 1 });
    else if (kinds[index].length === length) kinds[index].copies++;
    else kinds.splice(index, 0, { length, copies: 1 });
  }
  return kinds;
}

/** The row and column of a numbered cell. */
export function positionOf({ size }: Site, cell: number): Position {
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

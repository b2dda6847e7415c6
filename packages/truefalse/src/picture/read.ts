import { DigfieldError, type Position, positionsWhere } from "@digfield/common";
import { NeighbourTable } from "@digfield/grid";
import { groupLooks } from "./cells/group.ts";
import { lookAt } from "./cells/look.ts";
import { endOf, type Lattice } from "./grid/axis.ts";
import { cutBorders, settleExtent } from "./grid/extent.ts";
import { findLattices, MIN_CELLS } from "./grid/find.ts";
import { chooseLabels } from "./labels/choose.ts";
import { kindsOf } from "./labels/kinds.ts";
import { HIDDEN } from "./labels/label.ts";
import { range } from "./numbers.ts";
import { type Bounds, checkPixels, type Pair, type Pixels, type Plane, planesOf } from "./pixels.ts";

/** A cell as a picture shows it. A number is an open cell's clue, and a question mark is `"hidden"`. */
export type PictureCell = "hidden" | "flag" | "mine" | number;

/** What {@link readPicture} found. */
export interface PictureReading {
  /** The board, by row and then column. */
  cells: PictureCell[][];
  /** Each cell that the reader would not vouch for, in reading order. `cells` has its best guess. */
  unsure: Position[];
  /** The part of the picture that the cells cover, so a cell's pixels follow by division. */
  bounds: Bounds;
  /** For each cell, a number that it shares with the cells that look the same, so one correction can fix them all. */
  groups: number[][];
}

const NAMES = ["hidden", "flag", "mine"] as const;

/** The most grids that are read in search of a board. */
const MOST_GRIDS = 4;

/** Reads one grid, or says why it is no board. */
function readGrid(image: Pixels, planes: Pair<Plane>, outlined: Lattice): PictureReading | string {
  const lattice = settleExtent(image, planes, outlined);
  const [across, down] = lattice;
  const [rows, columns] = [down.count, across.count];
  if (Math.min(rows, columns) < MIN_CELLS) return `its grid has fewer than ${MIN_CELLS} rows or columns`;
  const table = NeighbourTable.of(rows, columns);
  const groups = groupLooks(
    range(table.size).map((cell) => lookAt(image, lattice, Math.floor(cell / columns), cell % columns)),
  );
  if (groups.length === 0) return "the cells of its grid are too unlike each other";
  const kinds = kindsOf(groups, table);
  const { labels, doubtful, clashes } = chooseLabels(kinds, table);

  const doubts = new Set([...doubtful.flatMap(({ cells }) => cells), ...clashes]);
  if (doubts.size > table.size / 2) return "the cells of its grid do not show a Minesweeper position";
  for (const { axis, far } of cutBorders(planes, lattice)) {
    const line = far ? lattice[axis].count - 1 : 0;
    for (const cell of range(lattice[1 - axis].count))
      doubts.add(axis === 0 ? cell * columns + line : line * columns + cell);
  }
  const numbers = new Uint16Array(table.size);
  for (const [number, { cells }] of kinds.entries()) for (const cell of cells) numbers[cell] = number;
  const byRow = <T>(valueAt: (cell: number) => T): T[][] =>
    range(rows).map((row) => range(columns, row * columns).map(valueAt));
  return {
    cells: byRow((cell) => NAMES[labels[cell] - HIDDEN] ?? labels[cell]),
    unsure: positionsWhere(
      byRow((cell) => doubts.has(cell)),
      Boolean,
    ),
    bounds: {
      x: across.start,
      y: down.start,
      width: endOf(across) - across.start,
      height: endOf(down) - down.start,
    },
    groups: byRow((cell) => numbers[cell]),
  };
}

/**
 * Reads a square-grid Minesweeper position from a screenshot, in any program's skin and with the window around it.
 * It takes pixels, so the browser or a library does the decoding.
 * @param image The picture, with cells of at least 9 pixels.
 * @throws {@link DigfieldError} `invalid-file`, with the cause, if it shows no board or has more than
 * {@link MAX_PIXELS}, and `invalid-option` if `image` is not a picture's pixels.
 */
export function readPicture(image: Pixels): PictureReading {
  checkPixels(image);
  const planes = planesOf(image);
  let cause: string | undefined;
  for (const lattice of findLattices(planes).slice(0, MOST_GRIDS)) {
    const reading = readGrid(image, planes, lattice);
    if (typeof reading !== "string") return reading;
    cause ??= reading;
  }
  const { values } = planes[0];
  cause ??= values.every((value) => Math.abs(value - values[0]) < 3)
    ? "it is blank"
    : "it has no grid of square cells";
  throw new DigfieldError("invalid-file", `No board was found in the picture: ${cause}.`);
}

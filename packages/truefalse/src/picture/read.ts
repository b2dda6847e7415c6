import { positionsWhere } from "@digfield/common";
import { DigfieldError, NeighbourTable, type Position } from "@digfield/grid";
import { groupLooks } from "./cells/group.ts";
import { type Sampler, samplerOf } from "./cells/look.ts";
import { doubtsOf, isPosition } from "./doubts.ts";
import { endOf, isPartOf, type Lattice, refitted } from "./grid/axis.ts";
import { stripsOf } from "./grid/edges.ts";
import { cutBorders, isStaggered, settleExtent } from "./grid/extent.ts";
import { findLattices, isTiled, MIN_CELLS } from "./grid/find.ts";
import { chooseLabels } from "./labels/choose.ts";
import { kindsOf } from "./labels/kinds.ts";
import { HIDDEN } from "./labels/label.ts";
import { clamp, range } from "./numbers.ts";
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

/** The most grids that are read in search of a board, and the most that are considered, since some are parts of others. */
const MOST_GRIDS = 4;
const MOST_CANDIDATES = 8;

/** These bound the work on a grid that is no board, such as a fine texture. */
const MOST_CELLS = 20_000;
const MOST_KINDS = 200;

const STAGGERED = "its cells are hexagons, or are not in columns, and only square grids are read";

/** Reads one grid, or says why it is no board. */
function readGrid(sampler: Sampler, planes: Pair<Plane>, lattice: Lattice): PictureReading | string {
  const [across, down] = lattice;
  const [rows, columns] = [down.count, across.count];
  if (Math.min(rows, columns) < MIN_CELLS) return `its grid has fewer than ${MIN_CELLS} rows or columns`;
  if (rows * columns > MOST_CELLS) return `its grid has more than ${MOST_CELLS} cells`;
  if (isStaggered(planes, lattice)) return STAGGERED;
  const table = NeighbourTable.of(rows, columns);
  const groups = groupLooks(
    range(table.size).map((cell) => sampler(lattice, Math.floor(cell / columns), cell % columns)),
  );

  const kinds = kindsOf(groups, table);
  if (kinds.length === 0 || kinds.length > clamp(table.size / 3, 40, MOST_KINDS))
    return "the cells of its grid are too unlike each other";
  const labelling = chooseLabels(kinds, table);
  if (!isPosition(kinds, labelling, () => isTiled(planes, lattice)))
    return "the cells of its grid do not show a Minesweeper position";
  const { labels } = labelling;
  const doubts = doubtsOf(table, labelling, cutBorders(planes, lattice));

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

/** The worth of a grid that may be a patterned backdrop: one without a clue, or with every cell in doubt. */
const BACKDROP = 0;

/** Of two readings with doubts, the better has more cells that are sure and fewer that are not. */
function worthOf({ cells, unsure }: PictureReading): number {
  const all = cells.flat();
  if (unsure.length === all.length || all.every((cell) => typeof cell !== "number")) return BACKDROP;
  return all.length - Math.min(3 * unsure.length, all.length / 2);
}

/**
 * Reads a square-grid Minesweeper position from a screenshot, with the window around it. It needs no table of skins.
 * It takes pixels, so the browser or a library does the decoding.
 * @param image The picture, with cells of at least 9 pixels.
 * @throws {@link DigfieldError} `invalid-file`, with the cause, if it shows no board or has more than
 * {@link MAX_PIXELS}, and `invalid-option` if `image` is not a picture's pixels.
 */
export function readPicture(image: Pixels): PictureReading {
  checkPixels(image);
  const planes = planesOf(image);
  let cause: string | undefined;
  let best: PictureReading | undefined;
  const tried: Lattice[] = [];
  const strips = planes.map(stripsOf) as Pair<Float32Array[]>;
  for (const outlined of findLattices(planes, strips).slice(0, MOST_CANDIDATES)) {
    const sampler = samplerOf(image);
    let lattice = settleExtent(sampler, planes, outlined);
    // A board that grew was fitted to only a part of its cells.
    if (lattice.some(({ count }, axis) => count > outlined[axis].count))
      lattice = settleExtent(sampler, planes, refitted(strips, lattice, lattice[0].pitch / 30));
    // A part of a board that could not be read might pass for a whole one.
    if (tried.some((other) => isPartOf(lattice, other))) continue;
    tried.push(lattice);
    const reading = readGrid(sampler, planes, lattice);
    if (reading === STAGGERED) cause = reading;
    else if (typeof reading === "string") cause ??= reading;
    else if (!best || worthOf(reading) > worthOf(best)) best = reading;
    if (best?.unsure.length === 0 && worthOf(best) > BACKDROP) return best;
    if (tried.length === MOST_GRIDS) break;
  }
  // A hexagonal board can pass for a square one with doubts, at a multiple of its pitch.
  if (best && cause !== STAGGERED) return best;
  const { values } = planes[0];
  cause ??= values.every((value) => Math.abs(value - values[0]) < 3)
    ? "it is blank"
    : "it has no grid of square cells";
  throw new DigfieldError("invalid-file", `No board was found in the picture: ${cause}.`);
}

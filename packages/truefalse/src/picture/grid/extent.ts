import { distance, type Look, lookAt, SAME } from "../cells/look.ts";
import { range } from "../numbers.ts";
import type { Pair, Pixels, Plane } from "../pixels.ts";
import { endOf, extended, type Lattice } from "./axis.ts";
import { lineAt } from "./edges.ts";
import { MIN_CELLS, sideAt } from "./find.ts";

/** One of a board's four borders: the axis that it ends, and whether it is the far end. */
export interface Border {
  axis: number;
  far: boolean;
}

const BORDERS: Border[] = [0, 1].flatMap((axis) => [false, true].map((far) => ({ axis, far })));

/** A line of cells is compared with this many lines inside it. */
const DEPTH = 10;

function moved(lattice: Lattice, { axis, far }: Border, cells: number, planes: Pair<Plane>): Lattice {
  const copy: Lattice = [...lattice];
  copy[axis] = extended(lattice[axis], far ? 0 : cells, far ? cells : 0, planes[axis].length);
  return copy;
}

function shareOf<T>(items: T[], matches: (item: T) => boolean): number {
  return items.filter(matches).length / items.length;
}

/**
 * Corrects the extent that outlines gave. A window's frame can outline a row that is no part of the board, and zeros
 * may have no lines, so each border moves in or out by whether its cells look like those inside.
 */
export function settleExtent(image: Pixels, planes: Pair<Plane>, outlined: Lattice): Lattice {
  const lineOf = (lattice: Lattice, { axis, far }: Border, depth: number): Look[] => {
    const line = far ? lattice[axis].count - 1 - depth : depth;
    return range(lattice[1 - axis].count).map((cell) =>
      axis === 0 ? lookAt(image, lattice, cell, line) : lookAt(image, lattice, line, cell),
    );
  };
  const familiarShare = (lattice: Lattice, border: Border, within: number): number => {
    const inside = range(Math.min(DEPTH, lattice[border.axis].count - 1), 1).flatMap((depth) =>
      lineOf(lattice, border, depth),
    );
    return shareOf(lineOf(lattice, border, 0), (cell) =>
      inside.some((other) => distance(cell, other, within) < within),
    );
  };
  const linedShare = (lattice: Lattice, axis: number, line: number): number =>
    shareOf(range(lattice[1 - axis].count), (cell) => sideAt(planes, lattice, axis, line, cell) > 0.2);
  const dividedShare = (lattice: Lattice, { axis, far }: Border): number =>
    shareOf(
      range(lattice[1 - axis].count - 1, 1),
      (line) => sideAt(planes, lattice, 1 - axis, line, far ? lattice[axis].count - 1 : 0) > 0.2,
    );

  let lattice = outlined;
  for (const border of BORDERS)
    while (
      lattice[border.axis].count > MIN_CELLS &&
      dividedShare(lattice, border) < 0.8 &&
      familiarShare(lattice, border, 2 * SAME) < 0.4
    )
      lattice = moved(lattice, border, -1, planes);
  for (const border of [...BORDERS, ...BORDERS]) {
    const { axis, far } = border;
    for (let wider = lattice; ; ) {
      const { count } = wider[axis];
      wider = moved(wider, border, 1, planes);
      if (wider[axis].count === count || familiarShare(wider, border, 2 * SAME) < 0.75) break;
      // Plain cells may be a margin in the colour of the zeros. They count once a glyph or a line ends them.
      const place = far ? endOf(wider[axis]) : wider[axis].start;
      const ended =
        place > 1 && place < planes[axis].length - 1 && linedShare(wider, axis, far ? count + 1 : 0) > 0.8;
      if (
        ended ||
        dividedShare(wider, border) > 0.5 ||
        lineOf(wider, border, 0).some(({ contrast }) => contrast[0] > 15)
      )
        lattice = wider;
      else if (count - lattice[axis].count >= DEPTH) break;
    }
  }
  return lattice;
}

/** The borders past which the board's lines run on to the picture's edge, through a line of partial cells. */
export function cutBorders(planes: Pair<Plane>, lattice: Lattice): Border[] {
  return BORDERS.filter(({ axis, far }) => {
    const { start, pitch } = lattice[axis];
    const [from, to] = far
      ? [endOf(lattice[axis]) + 0.1 * pitch, planes[axis].length]
      : [0, start - 0.1 * pitch];
    if (to - from < Math.max(2, 0.15 * pitch) || to - from > pitch) return false;
    const across = lattice[1 - axis];
    const runsOn = (line: number): boolean =>
      lineAt(planes[1 - axis], across.start + line * across.pitch, 0.13 * across.pitch, from, to) > 0.25;
    return shareOf(range(across.count - 1, 1), runsOn) > 0.6;
  });
}

import { CENTRE, distance, type Look, partDistance, RIM, SAME, type Sampler } from "../cells/look.ts";
import { range } from "../numbers.ts";
import type { Pair, Plane } from "../pixels.ts";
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

/** The faintest line that counts, and how far apart two cells can be that are alike though the lattice has drifted. */
const LINE = 0.2;
const ALIKE = 2 * SAME;

function moved(lattice: Lattice, { axis, far }: Border, cells: number, planes: Pair<Plane>): Lattice {
  const copy: Lattice = [...lattice];
  copy[axis] = extended(lattice[axis], far ? 0 : cells, far ? cells : 0, planes[axis].length);
  return copy;
}

function shareOf<T>(items: T[], matches: (item: T, index: number) => boolean): number {
  return items.filter(matches).length / items.length;
}

/** The cells along a border, and what the lines around them show. */
function surveyOf(look: Sampler, planes: Pair<Plane>, lattice: Lattice, { axis, far }: Border) {
  const { count } = lattice[axis];
  const room = far ? planes[axis].length - endOf(lattice[axis]) : lattice[axis].start;
  const along = range(lattice[1 - axis].count);
  const indexAt = (depth: number): number => (far ? count - 1 - depth : depth);
  const looksAt = (depth: number): Look[] =>
    along.map((cell) =>
      axis === 0 ? look(lattice, cell, indexAt(depth)) : look(lattice, indexAt(depth), cell),
    );
  return {
    looksAt,
    /** The share of the cells at a depth that a line parts from the next cell along. */
    dividedAt: (depth: number): number =>
      shareOf(along.slice(1), (line) => sideAt(planes, lattice, 1 - axis, line, indexAt(depth)) > LINE),
    /** Whether all four sides of a cell show a line. */
    isOutlined: (cell: number, depth = 0): boolean =>
      [0, 1].every(
        (side) =>
          Math.min(
            sideAt(planes, lattice, axis, indexAt(depth) + side, cell),
            sideAt(planes, lattice, 1 - axis, cell + side, indexAt(depth)),
          ) > LINE,
      ),
    /** Whether a line runs along the border. */
    isClosed: (): boolean =>
      room > 1 && shareOf(along, (cell) => sideAt(planes, lattice, axis, far ? count : 0, cell) > LINE) > 0.8,
  };
}

/** The share of some cells that look the same as another of them. */
function repeatedShare(looks: Look[]): number {
  return shareOf(looks, (look) =>
    looks.some((other) => other !== look && distance(look, other, SAME) < SAME),
  );
}

function hasGlyph({ contrast }: Look): boolean {
  return contrast[CENTRE] > 15;
}

/**
 * Corrects the extent that outlines gave. A window's frame can outline a row that is no part of the board, and open
 * cells may have no lines, so each border moves in or out by whether its cells look like those inside.
 */
export function settleExtent(sampler: Sampler, planes: Pair<Plane>, outlined: Lattice): Lattice {
  const survey = (lattice: Lattice, border: Border) => surveyOf(sampler, planes, lattice, border);
  const familiarity = (lattice: Lattice, border: Border, depth = 1): ((look: Look) => boolean) => {
    const inside = range(Math.min(DEPTH, lattice[border.axis].count - depth), depth).flatMap(
      survey(lattice, border).looksAt,
    );
    return (look) =>
      inside.some(
        (other) =>
          partDistance(look, other, CENTRE, ALIKE) < ALIKE && partDistance(look, other, RIM, ALIKE) < ALIKE,
      );
  };
  let lattice = outlined;
  for (const border of BORDERS) {
    while (lattice[border.axis].count > MIN_CELLS) {
      const { dividedAt, looksAt } = survey(lattice, border);
      const looks = looksAt(0);

      // The next line is left out of the comparison, as it may be buttons too.
      // The only line of hidden cells is like no other, but is like itself, which a line of buttons is not.
      if (
        shareOf(looks, familiarity(lattice, border, 2)) >= 0.4 ||
        (dividedAt(0) >= 0.8 && repeatedShare(looks) >= 0.5)
      )
        break;
      lattice = moved(lattice, border, -1, planes);
    }
  }
  for (const border of [...BORDERS, ...BORDERS, ...BORDERS]) {
    for (let wider = lattice, plain = 0; plain < DEPTH; plain++) {
      const { count } = wider[border.axis];
      wider = moved(wider, border, 1, planes);
      if (wider[border.axis].count === count) break;
      const { dividedAt, looksAt, isOutlined, isClosed } = survey(wider, border);
      const looks = looksAt(0);
      const isFamiliar = familiarity(wider, border);
      const divided = dividedAt(0) > 0.6;
      // A glyph in the middle of a plain cell, or a plain cell, may be the first open one that is seen.
      const isCell = (look: Look, cell: number): boolean =>
        isOutlined(cell) || look.contrast[RIM] < 4 + look.contrast[CENTRE] / 10 || isFamiliar(look);
      const inner = looksAt(1);
      // A zero has the same tile as the cells beside it, and a margin does not.
      const isMargin = (look: Look, cell: number): boolean =>
        !hasGlyph(look) &&
        isOutlined(cell, 1) &&
        !isOutlined(cell) &&
        partDistance(look, inner[cell], RIM) > SAME;
      // Coordinates beside a board are digits too, but all differ.
      const isRuler =
        shareOf(looks, hasGlyph) > 0.8 && repeatedShare(looks) < 0.6 && shareOf(looks, isFamiliar) < 0.5;
      const isOpenLine = looks.every(isCell) && !isRuler && shareOf(looks, isMargin) < 0.15;
      // A sliver of the window can spoil the outermost plain cells, so the board's own clues and tiles vouch for them.
      const known = looks.filter((look, cell) => isFamiliar(look) && (hasGlyph(look) || isOutlined(cell)));
      const isKnownLine =
        known.length >= 2 && looks.every((look, cell) => isCell(look, cell) || !hasGlyph(look));
      if (!isOpenLine && !isKnownLine && !(divided && shareOf(looks, isFamiliar) >= 0.5)) break;
      // Plain cells may be a margin. They count once a clue ends them, or a line does and they touch no hidden cell.
      const touchesTiles = looks.some((_, cell) => isOutlined(cell, plain + 1));
      if (divided || looks.some(hasGlyph) || (!touchesTiles && isClosed() && looks.every(isFamiliar)))
        [lattice, plain] = [wider, -1];
      else if (touchesTiles && dividedAt(0) === 0) break;
    }
  }
  return lattice;
}

/** Whether every other line of cells is shifted by half a cell, as hexagons are. */
export function isStaggered(planes: Pair<Plane>, lattice: Lattice): boolean {
  return [0, 1].some((axis) =>
    [0, 1].some((parity) => {
      const cells = range(lattice[1 - axis].count).filter((cell) => cell % 2 === parity);
      const linedShare = (shift: number): number =>
        shareOf(
          range(lattice[axis].count - 1, shift).flatMap((line) =>
            cells.map((cell) => sideAt(planes, lattice, axis, line, cell)),
          ),
          (side) => side > LINE,
        );
      return linedShare(0.5) > 0.8 && linedShare(1) < 0.3;
    }),
  );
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
    // A title beside the board has edges too, but as many between the lines as on them.
    const [onLines, between] = [1, 1.5].map((first) => shareOf(range(across.count - 1, first), runsOn));
    return onLines > 0.6 && (onLines > 0.9 || onLines > between + 0.25);
  });
}

import { clamp, range } from "../numbers.ts";
import type { Pair, Plane } from "../pixels.ts";
import { type Axis, endOf, extended, type Lattice, refitted } from "./axis.ts";
import { lineAt, stripsOf } from "./edges.ts";
import { BLOCK, type Period, periodsOf } from "./periods.ts";

/** The fewest rows and columns that count as a grid. */
export const MIN_CELLS = 4;

/** The most periods that are followed up, which bounds the work on a busy picture. */
const MOST_TRIES = 40;

const MOST_ROUNDS = 7;

interface Candidate {
  lattice: Lattice;
  /** About the number of its cells that are outlined. */
  score: number;
}

/** How clearly a line runs along one cell's side: the `line`th on that axis, beside the `cell`th across it. */
export function sideAt(
  planes: Pair<Plane>,
  lattice: Lattice,
  axis: number,
  line: number,
  cell: number,
): number {
  const { start, pitch } = lattice[axis];
  const across = lattice[1 - axis];
  const place = start + line * pitch;
  // The picture's own edge stands for a line that was cropped.
  if (place < 1 || place > planes[axis].length - 1) return 1;
  const from = across.start + (cell + 0.15) * across.pitch;
  return lineAt(planes[axis], place, Math.max(1, 0.13 * pitch), from, from + 0.7 * across.pitch);
}

/** For each cell, from 1 if all four of its sides show a line down to -0.5 if one does not. */
function outlines(planes: Pair<Plane>, lattice: Lattice): number[][] {
  const [upright, level] = lattice.map(({ count }, axis) =>
    range(count + 1).map((line) =>
      range(lattice[1 - axis].count).map((cell) => sideAt(planes, lattice, axis, line, cell)),
    ),
  );
  return range(lattice[1].count).map((row) =>
    range(lattice[0].count).map((column) => {
      const weakest = Math.min(
        upright[column][row],
        upright[column + 1][row],
        level[row][column],
        level[row + 1][column],
      );
      return clamp(6 * weakest - 0.8, -0.5, 1);
    }),
  );
}

/** The rectangle of cells with the greatest sum of scores, by Kadane's algorithm on each span of rows. */
function bestRectangle([columns, rows]: Lattice, scores: number[][]): Candidate {
  const part = ({ start, pitch }: Axis, first: number, last: number): Axis => ({
    start: start + first * pitch,
    pitch,
    count: last - first + 1,
  });
  let best: Candidate = { lattice: [columns, rows], score: 0 };
  for (let top = 0; top < rows.count; top++) {
    const totals = new Float64Array(columns.count);
    for (let bottom = top; bottom < rows.count; bottom++) {
      for (let left = 0, right = 0, score = 0; right < columns.count; right++) {
        totals[right] += scores[bottom][right];
        if (score <= 0) [left, score] = [right, 0];
        score += totals[right];
        if (score > best.score)
          best = { lattice: [part(columns, left, right), part(rows, top, bottom)], score };
      }
    }
  }
  return best;
}

/** Follows a period outwards. Each round fits the pitch to more cells, and so can reach further. */
function follow(planes: Pair<Plane>, strips: Pair<Float32Array[]>, { centre, pitch }: Period): Candidate {
  const around = pitch.map((pitch, axis) => {
    const count = Math.max(6, Math.round(BLOCK / pitch));
    return extended({ start: centre[axis] - (count * pitch) / 2, pitch, count }, 0, 0, planes[axis].length);
  }) as Lattice;
  let found: Candidate = { lattice: around, score: 0 };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { lattice, score } = found;
    const fewest = Math.min(lattice[0].count, lattice[1].count);
    if (fewest < 2) break;
    const wider = refitted(
      strips,
      lattice,
      round === 0 ? 0.8 : lattice[0].pitch / Math.max(fewest, 8) / 3,
    ).map((axis, index) => {
      const reach = round === 0 ? 2 : Math.min(axis.count + 2, 24);
      return extended(axis, reach, reach, planes[index].length);
    }) as Lattice;
    found = bestRectangle(wider, outlines(planes, wider));
    const same = found.lattice.every(({ count }, axis) => count === lattice[axis].count);
    if (found.score < 3 || (round > 0 && (same || found.score < 0.8 * score))) break;
  }
  return found;
}

function explains({ lattice }: Candidate, { centre, pitch }: Period): boolean {
  return lattice.every(
    (axis, index) =>
      Math.abs(axis.pitch - pitch[index]) < 1 &&
      centre[index] > axis.start - BLOCK / 2 &&
      centre[index] < endOf(axis) + BLOCK / 2,
  );
}

/** The grids of outlined cells in a picture, with the likeliest board first. */
export function findLattices(planes: Pair<Plane>): Lattice[] {
  const strips = planes.map(stripsOf) as Pair<Float32Array[]>;
  const found: Candidate[] = [];
  const tried: Period[] = [];
  for (const period of periodsOf(strips)) {
    if (tried.length === MOST_TRIES) break;
    if (found.some((candidate) => explains(candidate, period))) continue;
    // A page of text has one period in many blocks, and must not use up the tries.
    if (tried.filter(({ pitch }) => String(pitch) === String(period.pitch)).length >= 3) continue;
    tried.push(period);
    const candidate = follow(planes, strips, period);
    if (candidate.score >= 8 && candidate.lattice.every(({ count }) => count >= MIN_CELLS - 1))
      found.push(candidate);
  }
  const worth = ({ lattice: [columns, rows], score }: Candidate): number =>
    score *
    Math.sqrt((columns.pitch * score) / (columns.count * rows.count)) *
    (Math.min(columns.pitch, rows.pitch) / Math.max(columns.pitch, rows.pitch)) ** 3;
  return found.sort((a, b) => worth(b) - worth(a)).map(({ lattice }) => lattice);
}

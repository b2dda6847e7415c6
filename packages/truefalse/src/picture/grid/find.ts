import { clamp, range } from "../numbers.ts";
import type { Pair, Plane } from "../pixels.ts";
import { type Axis, endOf, extended, type Lattice, refitted } from "./axis.ts";
import { lineAt } from "./edges.ts";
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

/** Whether nearly every cell is square and has all four sides, as on a board of hidden tiles and no hexagonal one. */
export function isTiled(planes: Pair<Plane>, lattice: Lattice): boolean {
  const scores = outlines(planes, lattice).flat();
  return (
    Math.abs(Math.log(lattice[0].pitch / lattice[1].pitch)) < 0.1 &&
    scores.filter((score) => score > 0.3).length > 0.75 * scores.length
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
  if (around.some(({ count }) => count < 2)) return { lattice: around, score: 0 };
  const outlinedNear = (lattice: Lattice, reach: (axis: Axis) => number): Candidate => {
    const wider = lattice.map((axis, index) =>
      extended(axis, reach(axis), reach(axis), planes[index].length),
    ) as Lattice;
    return bestRectangle(wider, outlines(planes, wider));
  };
  // Among few tiles, the stems of digits can be the strongest upright edges, half a cell from the lines.
  const [columns, rows] = refitted(strips, around, 0.8, true);
  const shifted = refitted(strips, [{ ...columns, start: columns.start + columns.pitch / 2 }, rows], 0.1);
  const [first, second] = [[columns, rows] as Lattice, shifted].map((lattice) =>
    outlinedNear(lattice, () => 2),
  );
  let found = second.score > first.score ? second : first;
  for (let round = 0; round < MOST_ROUNDS && found.score >= 3; round++) {
    const { lattice, score } = found;
    const fewest = Math.min(lattice[0].count, lattice[1].count);
    if (fewest < 2) break;
    // A few cells give a worse pitch than the block did.
    const fitted =
      fewest < MIN_CELLS ? lattice : refitted(strips, lattice, lattice[0].pitch / Math.max(fewest, 8) / 3);
    found = outlinedNear(fitted, ({ count }) => Math.min(count + 2, 24));
    if (found.score < 0.8 * score || found.lattice.every(({ count }, axis) => count === lattice[axis].count))
      break;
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
export function findLattices(planes: Pair<Plane>, strips: Pair<Float32Array[]>): Lattice[] {
  const found: Candidate[] = [];
  const tried: Period[] = [];
  for (const period of periodsOf(strips)) {
    if (tried.length === MOST_TRIES) break;
    if (found.some((candidate) => explains(candidate, period))) continue;
    // A page of text has one period in many blocks, and must not use up the tries.
    if (tried.filter(({ pitch }) => String(pitch) === String(period.pitch)).length >= 3) continue;
    tried.push(period);
    const candidate = follow(planes, strips, period);
    if (candidate.score >= 4 && candidate.lattice.every(({ count }) => count >= 2)) found.push(candidate);
  }
  const worth = ({ lattice: [columns, rows], score }: Candidate): number =>
    score *
    Math.sqrt((columns.pitch * score) / (columns.count * rows.count)) *
    (Math.min(columns.pitch, rows.pitch) / Math.max(columns.pitch, rows.pitch)) ** 3;
  return found.sort((a, b) => worth(b) - worth(a)).map(({ lattice }) => lattice);
}

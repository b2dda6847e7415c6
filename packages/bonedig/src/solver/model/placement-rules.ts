import { BONE, type Constraints, EMPTY } from "./constraints.ts";
import { type PlacementId, roomFrom, startOf } from "./placement-id.ts";

/** In place of a number of hits: the rules forbid the placement. */
export const FORBIDDEN = -1;

/**
 * Returns a function that checks a line's placement against the rules, regardless of the other lines. That function
 * takes constant time, and returns the number of hits that the line covers, or {@link FORBIDDEN}.
 */
export function placementChecker(
  constraints: Constraints,
): (placement: PlacementId, length: number) => number {
  const { size, cells, touching, announce } = constraints;
  const room = roomFrom(size, cells, (state) => state !== EMPTY);
  // A summed-area table of the yard with a border: for each corner between cells, the hits above it and to its left.
  const corners = size + 3;
  const sums = new Int32Array(corners * corners);
  for (let row = 0; row <= size; row++) {
    for (let column = 0, inRow = 0; column <= size; column++) {
      if (row < size && column < size && cells[row * size + column] === BONE) inRow++;
      sums[(row + 2) * corners + column + 2] = sums[(row + 1) * corners + column + 2] + inRow;
    }
  }
  const hitsIn = (top: number, left: number, height: number, width: number): number => {
    const above = (top + 1) * corners + left + 1;
    const below = above + height * corners;
    return sums[below + width] - sums[below] - sums[above + width] + sums[above];
  };

  return (placement, length) => {
    const isDown = placement >= cells.length;
    // A line of one bone is the same in both directions, so only one of them counts.
    if (room[placement] < length || (length === 1 && isDown)) return FORBIDDEN;
    const start = startOf(size, placement);
    const top = Math.floor(start / size);
    const left = start - top * size;
    const height = isDown ? length : 1;
    const width = isDown ? 1 : length;
    const hits = hitsIn(top, left, height, width);
    // A line that lay entirely on hits would have been announced, and a hit next to a line belongs to another.
    if (announce && hits === length) return FORBIDDEN;
    return touching || hitsIn(top - 1, left - 1, height + 2, width + 2) === hits ? hits : FORBIDDEN;
  };
}

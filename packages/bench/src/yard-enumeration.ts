// Plain enumeration, written to be a fair comparison: lines are bit masks made once, placements on empty cells are left
// out, equal lines are tried in one order, a branch ends once it cannot cover the found bones, and the tally is
// kept by placement. It does visit every layout.
import type { YardView } from "@digfield/bonedig";

/** Four words of 32 bits hold a yard of up to 11 by 11. */
const WORDS = 4;

interface Placements {
  cells: number[][];
  masks: Int32Array;
  /** How many found bones each placement covers. */
  found: Int32Array;
  layouts: Float64Array;
}

function placementsOf({ size, cells: plots }: YardView, length: number): Placements {
  const flat = plots.flat();
  const all: number[][] = [];
  for (let lane = 0; lane < size; lane++) {
    for (let from = 0; from + length <= size; from++) {
      all.push(Array.from({ length }, (_, bone) => lane * size + from + bone));
      if (length > 1) all.push(Array.from({ length }, (_, bone) => (from + bone) * size + lane));
    }
  }
  const cells = all.filter((placement) => placement.every((cell) => flat[cell] !== "empty"));
  const masks = new Int32Array(WORDS * cells.length);
  for (const [index, placement] of cells.entries())
    for (const cell of placement) masks[WORDS * index + (cell >> 5)] |= 1 << cell;
  const found = Int32Array.from(
    cells,
    (placement) => placement.filter((cell) => flat[cell] === "bone").length,
  );
  return { cells, masks, found, layouts: new Float64Array(cells.length) };
}

/** Counts the layouts that fit a view, and how many have a bone in each cell. */
export function enumerate(view: YardView): { layouts: number; withBone: number[] } {
  const lengths = view.lines.toSorted((a, b) => b - a);
  const lines = lengths.map((length) => placementsOf(view, length));
  const later = lengths.map((_, line) => lengths.slice(line + 1).reduce((sum, length) => sum + length, 0));
  const place = (
    line: number,
    from: number,
    uncovered: number,
    a: number,
    b: number,
    c: number,
    d: number,
  ): number => {
    const { masks, found, layouts } = lines[line];
    const spare = later[line];
    const isNextEqual = spare > 0 && lengths[line + 1] === lengths[line];
    let total = 0;
    for (let placement = from, at = WORDS * from; placement < found.length; placement++, at += WORDS) {
      const left = uncovered - found[placement];
      if (left > spare || (masks[at] & a) | (masks[at + 1] & b) | (masks[at + 2] & c) | (masks[at + 3] & d))
        continue;
      const next = isNextEqual ? placement + 1 : 0;
      const below =
        spare === 0
          ? 1
          : place(
              line + 1,
              next,
              left,
              a | masks[at],
              b | masks[at + 1],
              c | masks[at + 2],
              d | masks[at + 3],
            );
      layouts[placement] += below;
      total += below;
    }
    return total;
  };
  const total = place(0, 0, view.cells.flat().filter((plot) => plot === "bone").length, 0, 0, 0, 0);
  const withBone = new Array<number>(view.size ** 2).fill(0);
  for (const { cells, layouts } of lines) {
    for (const [index, placement] of cells.entries())
      for (const cell of placement) withBone[cell] += layouts[index];
  }
  return { layouts: total, withBone };
}

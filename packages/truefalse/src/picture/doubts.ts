import type { NeighbourTable } from "@digfield/grid";
import type { Border } from "./grid/extent.ts";
import type { Labelling } from "./labels/choose.ts";
import { cellsIn, type Kind } from "./labels/kinds.ts";
import { cluesIn, HIDDEN } from "./labels/label.ts";
import { neighboursOf } from "./labels/neighbours.ts";
import { range } from "./numbers.ts";

/** Whether a labelled grid is a position at all, and not a chessboard, a sudoku or a table. */
export function isPosition(
  kinds: Kind[],
  { labels, legible, doubtful, clashes }: Labelling,
  isTiled: () => boolean,
): boolean {
  const clues = cluesIn(labels);
  // Before the first click there is one tile, with perhaps a flag or a pointer on it.
  if (clues === 0) return kinds.length <= 3 && kinds[0].cells.length >= 0.8 * labels.length && isTiled();
  const hasUnopened = labels.some((label) => label >= HIDDEN);
  return (
    hasUnopened &&
    legible >= clues / 3 &&
    clashes.length <= 1 + clues / 4 &&
    cellsIn(doubtful) <= labels.length / 2
  );
}

/** The cells that the reader would not vouch for. */
export function doubtsOf(
  table: NeighbourTable,
  { labels, doubtful, clashes }: Labelling,
  cut: Border[],
): Set<number> {
  const { rows, columns, size } = table;
  const doubts = new Set([...doubtful.flatMap(({ cells }) => cells), ...clashes]);
  const overruled = cellsIn(doubtful.filter(({ cells, shape }) => shape && labels[cells[0]] >= HIDDEN));
  // Either of these means that the grid is wrong, or that the skin is beyond the reader.
  const hasManyDoubts = doubtful.length + clashes.length >= 5 && doubts.size > size / 5;
  const hasManyOverruled = overruled >= 10 && overruled > cluesIn(labels) / 2;
  if (hasManyDoubts || hasManyOverruled) return new Set(range(size));
  for (const clue of clashes) {
    const neighbours = neighboursOf(table, clue);
    // A clue may lack a neighbour that was read as open, and a zero may touch a faint clue that was read as hidden.
    const suspects = neighbours.filter((cell) =>
      labels[clue] > 0 ? labels[cell] < HIDDEN : labels[cell] === HIDDEN,
    );
    // A zero among hidden cells alone is a pressed cell, and they are not to blame.
    if (labels[clue] > 0 || suspects.length < neighbours.length)
      for (const cell of suspects) doubts.add(cell);
  }
  // The clues on a cut border count mines that the picture does not show.
  for (const { axis, far } of cut)
    for (const along of range(axis === 0 ? rows : columns))
      doubts.add(
        axis === 0 ? along * columns + (far ? columns - 1 : 0) : (far ? rows - 1 : 0) * columns + along,
      );
  return doubts;
}

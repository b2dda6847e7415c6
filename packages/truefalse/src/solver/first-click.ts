// A protected first click has no risk, so the solver needs no count to choose it.
import { positionsWhere } from "@digfield/common";
import type { Position, Random } from "@digfield/grid";
import { Field } from "../field.ts";
import type { PlayedMove } from "../move.ts";
import { setupFrom } from "../options.ts";
import type { FieldView } from "../view.ts";
import { type CellIndex, columnOf, neighboursOf, positionOf, rowOf } from "./model/packing.ts";
import { impossibleBoard, type Puzzle } from "./model/puzzle.ts";

/** Whether the next reveal is a protected first click. Throws `impossible-board` if the mines leave it no cell. */
export function isProtected({ firstClick }: FieldView, puzzle: Puzzle): boolean {
  const { cellCount } = puzzle.table;
  if (firstClick === undefined || puzzle.hidden.length < cellCount) return false;
  if (puzzle.falseFlags >= cellCount) throw impossibleBoard(puzzle);
  return true;
}

/**
 * Returns the best cell for a protected first click. If it is only safe, that is the cell with the fewest neighbours,
 * such as a corner, which is the likeliest to open an area. If it is sure to open one, it is a few cells further in.
 */
export function bestFirstCell({ firstClick }: FieldView, { table, hidden }: Puzzle): Position {
  const inset = (side: number): number => (firstClick === "safe" ? 0 : Math.min(side > 9 ? 3 : 2, side >> 1));
  const usual = { row: inset(table.rows), column: inset(table.columns) };
  if (!table.shape) return usual;
  const degreeOf = (cell: CellIndex): number => table.offsets(cell).length;
  // A cell with no neighbours says nothing about any other, so it comes last.
  const worthOf = (cell: CellIndex): number =>
    firstClick === "safe"
      ? -(degreeOf(cell) || table.size)
      : neighboursOf(table, cell).reduce((reach, next) => reach + degreeOf(next), 0);
  const distanceOf = (cell: CellIndex): number =>
    (rowOf(table, cell) - usual.row) ** 2 + (columnOf(table, cell) - usual.column) ** 2;
  const best = hidden.reduce((best, cell) =>
    (worthOf(cell) - worthOf(best) || distanceOf(best) - distanceOf(cell)) > 0 ? cell : best,
  );
  return positionOf(table, best);
}

/** Returns a function that makes fields which show a protected view, flags and all, and which deal by random seeds. */
export function undealtFields(view: FieldView, random: Random): () => Field {
  const { rows, columns, falseFlags: mines, firstClick, shape, cells } = view;
  const setup = { ...setupFrom({ rows, columns, mines, shape, seed: "" }), firstClick };
  const marked = positionsWhere(cells, (cell) => cell.kind === "hidden" && cell.marked);
  const marks = marked.map((position): PlayedMove => ({ kind: "mark", position }));
  const newSeed = (): string => `${random.below(2 ** 32)}-${random.below(2 ** 32)}`;
  return () => Field.fromDeal({ setup: { ...setup, seed: newSeed() } }, marks);
}

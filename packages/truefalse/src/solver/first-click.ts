// A protected first click has no risk, so the solver needs no count to choose it.
import { positionsWhere } from "@digfield/common";
import type { Position, Random } from "@digfield/grid";
import { Field } from "../field.ts";
import type { PlayedMove } from "../move.ts";
import { setupFrom } from "../options.ts";
import type { FieldView } from "../view.ts";
import { impossibleBoard, type Puzzle } from "./model/puzzle.ts";

/** Whether the next reveal is a protected first click. Throws `impossible-board` if the mines leave it no cell. */
export function isProtected({ firstClick, rows, columns }: FieldView, puzzle: Puzzle): boolean {
  if (firstClick === undefined || puzzle.hidden.length < rows * columns) return false;
  if (puzzle.falseFlags >= rows * columns) throw impossibleBoard(puzzle);
  return true;
}

/** Returns the best cell for a protected first click: a corner, unless every cell is guaranteed to open an area. */
export function bestFirstCell({ firstClick, rows, columns }: FieldView): Position {
  const inset = (side: number): number => (firstClick === "safe" ? 0 : Math.min(side > 9 ? 3 : 2, side >> 1));
  return { row: inset(rows), column: inset(columns) };
}

/** Returns a function that makes fields which show a protected view, flags and all, and which deal by random seeds. */
export function undealtFields(view: FieldView, random: Random): () => Field {
  const { rows, columns, falseFlags: mines, firstClick, cells } = view;
  const setup = { ...setupFrom({ rows, columns, mines, seed: "" }), firstClick };
  const marked = positionsWhere(cells, (cell) => cell.kind === "hidden" && cell.marked);
  const marks = marked.map((position): PlayedMove => ({ kind: "mark", position }));
  const newSeed = (): string => `${random.below(2 ** 32)}-${random.below(2 ** 32)}`;
  return () => Field.fromDeal({ setup: { ...setup, seed: newSeed() } }, marks);
}

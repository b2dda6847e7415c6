import { checkCells, checkSide, isRecord, mustBe } from "@digfield/grid/internal";
import { checkLines, MAX_SIZE } from "./options.ts";

/**
 * One cell, as the player sees it.
 * @category Views
 */
export type PlotView = "undug" | "empty" | "bone";

/**
 * All that the player knows, as plain JSON.
 * @category Views
 */
export interface YardView {
  /** The number of rows, and of columns. */
  size: number;
  /** The length of each buried line. */
  lines: number[];
  /** Whether the last bone has been found. */
  status: "playing" | "won";
  /** How many cells have been dug. */
  digs: number;
  /** How many bones are still buried. */
  bonesLeft: number;
  /** The cells, as `cells[row][column]`. */
  cells: PlotView[][];
}

/** Refuses a value whose size, lines and cells are not those of a view. The other fields follow from them. */
export function checkView(view: YardView): void {
  const code = "invalid-view";
  if (!isRecord(view) || !("cells" in view)) throw mustBe("A view", "what yard.view() gives", view, code);
  const size = checkSide("size", view.size, MAX_SIZE, code);
  checkLines(view.lines, code);
  checkCells(view.cells, size, size, (cell) => cell === "undug" || cell === "empty" || cell === "bone");
}

import { checkCells, checkSide, isRecord, mustBe, pluralize } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { checkPlaces, formatLine, type Line, positionsOf } from "./line.ts";
import { nounsOf, SEA_NOUNS } from "./nouns.ts";
import { checkLengths, MAX_SIZE } from "./options.ts";

/**
 * One cell, as the player sees it.
 * @category Views
 */
export type PlotView = "undug" | "empty" | "bone";

/**
 * Everything that the player knows, as plain JSON. It contains no hidden bones, so it is safe to send to a client.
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
  /** Present only if lines may not touch, even diagonally. */
  touching?: false;
  /** The fully found lines, in reading order. Present, and possibly empty, only if the game has `announce: true`. */
  sunk?: Line[];
}

/** Throws unless a value has the size, lines, cells and rules of a view. The other fields follow from those. */
export function checkView(view: YardView): void {
  const code = "invalid-view";
  if (!isRecord(view) || !("cells" in view)) throw mustBe("A view", "the result of yard.view()", view, code);
  const size = checkSide("size", view.size, MAX_SIZE, code);
  checkLengths(view.lines, nounsOf({ announce: view.sunk !== undefined }), code);
  checkCells(view.cells, size, size, (cell) => cell === "undug" || cell === "empty" || cell === "bone");
  if (view.touching !== undefined && typeof view.touching !== "boolean")
    throw mustBe("touching", "false, or left out", view.touching, code);
  if (view.sunk !== undefined) checkSunk(view, view.sunk);
}

/** Throws unless the sunk lines are some of the view's lines, lie as the rules allow, and are fully found. */
function checkSunk({ size, lines, cells, touching }: YardView, sunk: unknown): void {
  const code = "invalid-view";
  if (!Array.isArray(sunk) || sunk.length > lines.length)
    throw mustBe("sunk", `an array of at most ${pluralize(lines.length, "ship")}`, sunk, code);
  const afloat = [...lines];
  const nouns = { ...SEA_NOUNS, line: "sunk ship" };
  for (const line of checkPlaces(sunk, { size, touching: touching !== false }, nouns, code)) {
    const fault = (problem: string): Error =>
      new DigfieldError(code, `The sunk ship at ${formatLine(line)} ${problem}.`);
    if (!afloat.includes(line.length))
      throw fault(`is one ship of ${line.length} more than the fleet ${lines.join(", ")} has`);
    afloat.splice(afloat.indexOf(line.length), 1);
    if (positionsOf(line).some(({ row, column }) => cells[row][column] !== "bone"))
      throw fault("has a cell that was not hit");
  }
}

import { checkCells, checkSide, counted, isRecord, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { checkPlaces, formatLine, type Line, positionsOf } from "./line.ts";
import { nounsOf, SEA_NOUNS } from "./nouns.ts";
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
  /** There only where lines may not meet, even at a corner. */
  touching?: false;
  /** Each line that is wholly found, in reading order. It is there, perhaps empty, only where lines are announced. */
  sunk?: Line[];
}

/** Refuses a value whose size, lines, cells and rules are not those of a view. The other fields follow from them. */
export function checkView(view: YardView): void {
  const code = "invalid-view";
  if (!isRecord(view) || !("cells" in view)) throw mustBe("A view", "what yard.view() gives", view, code);
  const size = checkSide("size", view.size, MAX_SIZE, code);
  checkLines(view.lines, nounsOf({ announce: view.sunk !== undefined }), code);
  checkCells(view.cells, size, size, (cell) => cell === "undug" || cell === "empty" || cell === "bone");
  if (view.touching !== undefined && typeof view.touching !== "boolean")
    throw mustBe("touching", "false, or left out", view.touching, code);
  if (view.sunk !== undefined) checkSunk(view, view.sunk);
}

/** Refuses sunk lines unless they are some of the view's lines, lie as the rules allow, and are wholly found. */
function checkSunk({ size, lines, cells, touching }: YardView, sunk: unknown): void {
  const code = "invalid-view";
  if (!Array.isArray(sunk) || sunk.length > lines.length)
    throw mustBe("sunk", `an array of at most ${counted(lines.length, "ship")}`, sunk, code);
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

import { mustBe } from "@digfield/common";
import { formatLine, positionsOf } from "../line.ts";
import { checkView, type PlotView, type YardView } from "../view.ts";

/**
 * Returns the character for one cell: `.` if undug, `o` if dug and empty, and `X` for a found bone.
 * @category Text
 */
export function formatCell(cell: PlotView): string {
  if (cell === "undug") return ".";
  if (cell === "empty") return "o";
  if (cell === "bone") return "X";
  throw mustBe("A cell", "undug, empty or bone", cell, "invalid-view");
}

/**
 * Formats a view as text that {@link parseView} can read: headers for its lines and rules, and then its rows. A sunk
 * ship is listed by its ends, and its cells are `#`.
 * @category Text
 */
export function formatView(view: YardView): string {
  checkView(view);
  const { lines, touching, sunk } = view;
  const headers = [`lines: ${lines.join(" ")}`];
  if (touching === false) headers.push("touching: no");
  if (sunk) headers.push(`sunk: ${sunk.map(formatLine).join(" ") || "none"}`);
  const rows = view.cells.map((row) => row.map(formatCell));
  for (const { row, column } of sunk?.flatMap(positionsOf) ?? []) rows[row][column] = "#";
  return [...headers, ...rows.map((row) => row.join(" "))].join("\n");
}

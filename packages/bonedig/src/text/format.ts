import { mustBe } from "@digfield/common";
import { formatLine, positionsOf } from "../line.ts";
import { checkView, type PlotView, type YardView } from "../view.ts";

/**
 * The character for one cell: `.` is not dug, `o` is dug and empty, and `X` is a found bone.
 * @category Text
 */
export function formatCell(cell: PlotView): string {
  if (cell === "undug") return ".";
  if (cell === "empty") return "o";
  if (cell === "bone") return "X";
  throw mustBe("A cell", "undug, empty or bone", cell, "invalid-view");
}

/**
 * Writes a view as text that {@link parseView} reads back: its lines, its rules, then its rows. A sunk ship is
 * listed by its ends, and its cells are `#`.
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

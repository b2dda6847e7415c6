import { type ParsedBoard, parseBoard } from "@digfield/grid";
import { describe, mustBe, textError } from "@digfield/grid/internal";
import { bonesIn, LINES, MAX_LINES, MAX_SIZE } from "./options.ts";
import { checkView, type PlotView, type YardView } from "./view.ts";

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
 * Writes a view as text that {@link parseView} reads back: its lines, then its rows.
 * @category Text
 */
export function formatView(view: YardView): string {
  checkView(view);
  return [`lines: ${view.lines.join(" ")}`, ...view.cells.map((row) => row.map(formatCell).join(" "))].join(
    "\n",
  );
}

/**
 * Reads a yard that was typed, saved from a spreadsheet or pasted from the `digfield` command. Without a
 * `lines:` header the lines are 4, 3, 3 and 2. Whatever is ambiguous throws `invalid-text`, with the line
 * and the cause.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 *
 * console.log(parseView("lines: 2\n.X.\n.o.\n...").bonesLeft); // 1
 * ```
 * @category Text
 */
export function parseView(text: string): YardView {
  const board = parseBoard<PlotView>(text, {
    cell: (cell) => (cell === "." ? "undug" : cell === "o" ? "empty" : cell === "x" ? "bone" : undefined),
    legend: "Cells are . (not dug), o (empty) and X (a bone).",
    maxSide: MAX_SIZE,
    headers: ["lines"],
    title: /\byard:\s\d+\sof\s\d+\sbones?\b/i,
  });
  const { rows, columns } = board.cells;
  if (rows !== columns) {
    throw textError(board.line, `a yard is square, but the one that starts here is ${rows} by ${columns}.`);
  }
  const lines = lengthsOf(board, text);
  const cells = board.cells.toArray();
  const dug = cells.flat().filter((cell) => cell !== "undug");
  const found = dug.filter((cell) => cell === "bone").length;
  const bonesLeft = bonesIn(lines) - found;
  if (bonesLeft < 0) {
    throw textError(
      board.line,
      `the yard shows ${found} bones, but its lines hold only ${bonesIn(lines)}.`,
      "impossible-board",
    );
  }
  return {
    size: rows,
    lines,
    status: bonesLeft === 0 ? "won" : "playing",
    digs: dug.length,
    bonesLeft,
    cells,
  };
}

function lengthsOf({ headers, title, line }: ParsedBoard<PlotView>, text: string): number[] {
  const header = headers.get("lines");
  if (!header) {
    if (title)
      throw textError(
        line - 1,
        'the title is cut short. It must end with its lines, as in "(lines: 4 3 3 2)".',
      );
    // A list of lengths under another name would otherwise pass for a title, and give the wrong lines.
    const list = /\p{L}[:=][ \t,;"]{0,9}[1-9]\d?(?:[ \t,;"]{1,9}[1-9]\d?){1,99}\b/u.exec(text);
    if (!list) return [...LINES];
    let number = 1;
    for (let index = 0; index < list.index; index++) if (text[index] === "\n") number++;
    throw textError(
      number,
      'this looks like a list of lines. Write it on a line of its own, as in "lines: 4 3 3 2".',
    );
  }
  const words = header.value.split(" ");
  if (!words.every((word) => /^[1-9]\d{0,5}$/.test(word))) {
    throw textError(header.line, `lines must be lengths such as "4 3 3 2", not ${describe(header.value)}.`);
  }
  if (words.length > MAX_LINES)
    throw textError(header.line, `a yard is limited to ${MAX_LINES} lines.`, "limit-exceeded");
  return words.map(Number);
}

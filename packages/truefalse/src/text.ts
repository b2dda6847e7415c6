import { type Grid, parseBoard } from "@digfield/grid";
import { counted, headerPattern, type Line, linesOf, mustBe, textError } from "@digfield/grid/internal";
import { checkIndents, indentOf } from "./indent.ts";
import { SIDE_LIMIT } from "./options.ts";
import { minesOf, type Totals, totalsOf } from "./text-totals.ts";
import { type CellView, checkView, type FieldView, tally } from "./view.ts";

const HEADERS = ["false-flags", "true-flags", "difficulty", "mines"];
/** The mine that was hit. Under its own title the command prints `*`, which elsewhere is often a flag. */
const HIT = "@";
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The text of every clue. Looking one up is quicker than writing it, and checks its counts too. */
const CLUES = /* @__PURE__ */ COUNTS.map((falses) => COUNTS.map((trues) => `${falses}/${trues}`));

/**
 * The text for one cell: `.` is hidden, `!` is marked, `T` and `F` are flags, and `1/0` is a clue.
 * @category Text
 */
export function formatCell(cell: CellView): string {
  const kind = cell?.kind;
  if (kind === "hidden") return cell.marked ? "!" : ".";
  const text = kind === "empty" ? CLUES[cell.falseNearby]?.[cell.trueNearby] : undefined;
  if (typeof text === "string") return text;
  if (kind === "true-flag") return "T";
  if (kind === "false-flag") return "F";
  throw mustBe("A cell", "one of a view's cells", cell, "invalid-view");
}

/**
 * Writes a view as text that {@link parseView} reads back: its difficulty if it has one, its flag totals,
 * then its rows. A classic view has `mines: 99` for its totals, one digit for a clue, and `@` for the mine that was hit.
 * @category Text
 */
export function formatView(view: FieldView): string {
  checkView(view);
  if (view.classic) {
    const rows = view.cells.map((row) =>
      row.map((cell) => (cell.kind === "false-flag" ? HIT : formatCell(cell)[0])).join(" "),
    );
    return [`mines: ${view.falseFlags}`, ...rows].join("\n");
  }
  return [
    ...(view.difficulty ? [`difficulty: ${view.difficulty}`] : []),
    `false-flags: ${view.falseFlags}`,
    `true-flags: ${view.trueFlags}`,
    ...view.cells.map((row) => row.map(formatCell).join(" ")),
  ].join("\n");
}

const TITLE = /\b(?:mine)?field:\s(\d+)\sby\s(\d+)\s\(/i;

/**
 * Reads a field that was typed, saved from a spreadsheet or pasted from the `digfield` command. It needs
 * both flag totals, a difficulty, or `mines` for a classic view. Whatever is ambiguous throws `invalid-text`, with
 * the line and the cause.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/truefalse";
 *
 * const view = parseView("false-flags: 1\ntrue-flags: 0\n01.\n01.");
 * console.log(view.cells[0][1]); // { kind: "empty", falseNearby: 1, trueNearby: 0 }
 * ```
 * @category Text
 */
export function parseView(text: string): FieldView {
  const { classic, titled, margin } = signsOf(text);
  const board = parseBoard(text, {
    cell: classic ? (cell) => parseClassicCell(titled && cell === "*" ? HIT : cell) : parseCell,
    legend: classic
      ? `Cells are . (hidden), ! or F (flagged), ${HIT} (the mine that was hit), and clues from 0 to 8.`
      : "Cells are . (hidden), ! (marked), T, F, and clues such as 1/0 or 1.",
    maxSide: SIDE_LIMIT,
    headers: HEADERS,
    title: TITLE,
  });
  const { rows, columns } = board.cells;
  const [, titleRows = rows, titleColumns = columns] = TITLE.exec(board.title ?? "") ?? [];
  if (Number(titleRows) !== rows || Number(titleColumns) !== columns) {
    throw textError(
      board.line,
      `the board that starts here is ${rows} by ${columns}, which is not the size in its title.`,
    );
  }
  const totals = classic ? minesOf(board) : totalsOf(board);
  if (!titled) checkIndents(linesFrom(text, board.line, rows), margin);
  return viewOf(board.cells, totals, board.line);
}

/** The view of a board that starts on this line of a text. Refuses totals that it has no room for. */
export function viewOf(grid: Grid<CellView>, totals: Totals, line: number): FieldView {
  const { rows, columns } = grid;
  const { difficulty, falseFlags, trueFlags, classic } = totals;
  const cells = grid.toArray();
  const { hidden, falseFound, trueFound } = tally({ cells });
  if (
    falseFound > falseFlags ||
    trueFound > trueFlags ||
    hidden < falseFlags - falseFound + trueFlags - trueFound
  ) {
    const problem = classic
      ? `${counted(falseFound, "mine")} hit and ${hidden} hidden cells cannot hold ${counted(falseFlags, "mine")}.`
      : `${falseFound} F, ${trueFound} T and ${hidden} hidden cells cannot hold ${falseFlags} false-flags and ${trueFlags} true-flags.`;
    const advice =
      !classic && falseFound > falseFlags
        ? " F is a false-flag that was revealed, and a mark is written !."
        : "";
    throw textError(line, `a board with ${problem}${advice}`, "impossible-board");
  }
  const status = falseFound > 0 ? "lost" : hidden === falseFlags ? "won" : "playing";
  return { rows, columns, difficulty, falseFlags, trueFlags, status, cells, ...(classic && { classic }) };
}

/**
 * What must be known before the cells are read: whose they are, and how far the headers are indented. Beside
 * True/False's own totals, a line about mines is only a remark.
 */
function signsOf(text: string): { classic: boolean; titled: boolean; margin: number } {
  const patterns = HEADERS.map(headerPattern);
  const found = new Set<string>();
  let title: string | undefined;
  let margin = 0;
  for (const line of linesOf(text)) {
    if (TITLE.test(line.text)) title = line.text;
    const index = patterns.findIndex((pattern) => pattern.test(line.text));
    if (index < 0) continue;
    found.add(HEADERS[index]);
    margin = Math.max(margin, indentOf(line));
  }
  if (title) return { classic: /\(mines\b/i.test(title), titled: true, margin };
  return {
    classic: found.has("mines") && !found.has("false-flags") && !found.has("difficulty"),
    titled: false,
    margin,
  };
}

function linesFrom(text: string, first: number, count: number): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (line.number >= first && lines.push(line) === count) break;
  return lines;
}

function parseCell(text: string): CellView | undefined {
  if (text === "." || text === "!") return { kind: "hidden", marked: text === "!" };
  if (text === "t" || text === "f") return { kind: text === "t" ? "true-flag" : "false-flag" };
  if (!/^[0-8](\/[0-8])?$/.test(text)) return undefined;
  return { kind: "empty", falseNearby: Number(text[0]), trueNearby: Number(text[2] ?? 0) };
}

/** To a Minesweeper player, `F` is a flag of their own. */
function parseClassicCell(text: string): CellView | undefined {
  return text === HIT ? { kind: "false-flag" } : parseCell(text === "f" ? "!" : text);
}

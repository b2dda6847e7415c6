import { type ParsedBoard, parseBoard } from "@digfield/grid";
import { counted, describe, mustBe, textError } from "@digfield/grid/internal";
import { DIFFICULTIES, flagCounts, MAX_SIDE, MIN_SIDE, SIDE_LIMIT } from "./options.ts";
import { type CellView, checkView, type FieldView, tally } from "./view.ts";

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
 * then its rows. A classic view has `mines: 99` for its totals, and one digit for a clue.
 * @category Text
 */
export function formatView(view: FieldView): string {
  checkView(view);
  if (view.classic) {
    const rows = view.cells.map((row) => row.map((cell) => formatCell(cell)[0]).join(" "));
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
  const board = parseBoard(text, {
    cell: parseCell,
    legend: "Cells are . (hidden), ! (marked), T, F, and clues such as 1/0 or 1.",
    maxSide: SIDE_LIMIT,
    headers: ["false-flags", "true-flags", "difficulty", "mines"],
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
  const mines = minesOf(board);
  const classic = mines !== undefined;
  const { difficulty, falseFlags, trueFlags } = classic
    ? { difficulty: null, falseFlags: mines, trueFlags: 0 }
    : totalsOf(board);
  const cells = board.cells.toArray();
  const { hidden, falseFound, trueFound } = tally({ cells });
  if (
    falseFound > falseFlags ||
    trueFound > trueFlags ||
    hidden < falseFlags - falseFound + trueFlags - trueFound
  ) {
    const shown = `${falseFound} F${classic ? "" : `, ${trueFound} T`} and ${hidden} hidden cells`;
    const totals = classic ? counted(mines, "mine") : `${falseFlags} false-flags and ${trueFlags} true-flags`;
    throw textError(board.line, `a board with ${shown} cannot hold ${totals}.`, "impossible-board");
  }
  const status = falseFound > 0 ? "lost" : hidden === falseFlags ? "won" : "playing";
  return { rows, columns, difficulty, falseFlags, trueFlags, status, cells, ...(classic && { classic }) };
}

function parseCell(text: string): CellView | undefined {
  if (text === "." || text === "!") return { kind: "hidden", marked: text === "!" };
  if (text === "t" || text === "f") return { kind: text === "t" ? "true-flag" : "false-flag" };
  if (!/^[0-8](\/[0-8])?$/.test(text)) return undefined;
  return { kind: "empty", falseNearby: Number(text[0]), trueNearby: Number(text[2] ?? 0) };
}

/** The mines of a classic board. Beside True/False's own totals, a line about mines is only a remark. */
function minesOf({ headers, cells, line }: ParsedBoard<CellView>): number | undefined {
  const header = headers.get("mines");
  if (!header || headers.has("false-flags") || headers.has("difficulty")) return undefined;
  const isTreasure = (cell: CellView): boolean =>
    cell.kind === "true-flag" || (cell.kind === "empty" && cell.trueNearby > 0);
  if ((headers.get("true-flags")?.value ?? "0") !== "0" || cells.toArray().flat().some(isTreasure)) {
    throw textError(line, "a board with mines has no true-flags. Give false-flags and true-flags instead.");
  }
  return countIn("mines", header);
}

function countIn(name: string, { value, line }: { value: string; line: number }): number {
  if (/^\d{1,7}$/.test(value)) return Number(value);
  throw textError(line, `${name} must be a whole number, not ${describe(value)}.`);
}

function totalsOf(board: ParsedBoard<CellView>): Pick<FieldView, "difficulty" | "falseFlags" | "trueFlags"> {
  const preset = presetOf(board);
  const [falseFlags, trueFlags] = ["false-flags", "true-flags"].map((name, index) => {
    const header = board.headers.get(name);
    const expected = preset?.counts[index];
    if (!header) {
      if (expected !== undefined) return expected;
      const advice = `Add a line such as "${name}: ${index === 0 ? 5 : 0}", or one such as "difficulty: easy". For Minesweeper, add one such as "mines: 10".`;
      throw textError(
        board.line,
        `the total of ${name} is missing for the board that starts here. ${advice}`,
      );
    }
    const count = countIn(name, header);
    if (expected !== undefined && expected !== count) {
      throw textError(
        header.line,
        `${name} is ${header.value}, but a board of this size has ${expected} at ${preset?.difficulty}.`,
      );
    }
    return count;
  });
  return { difficulty: preset?.difficulty ?? null, falseFlags, trueFlags };
}

function presetOf({
  headers,
  cells,
}: ParsedBoard<CellView>): { difficulty: FieldView["difficulty"]; counts: number[] } | undefined {
  const header = headers.get("difficulty");
  if (!header) return undefined;
  const difficulty = DIFFICULTIES.find((name) => name === header.value);
  if (!difficulty)
    throw textError(header.line, `difficulty must be easy, medium or hard, not ${describe(header.value)}.`);
  const { rows, columns } = cells;
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
    const problem = `a difficulty is for boards of ${MIN_SIDE} to ${MAX_SIDE} a side, and this one is ${rows} by ${columns}.`;
    throw textError(header.line, `${problem} Give false-flags and true-flags instead.`);
  }
  return { difficulty, counts: flagCounts(rows, columns, difficulty) };
}

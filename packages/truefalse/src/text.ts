import { type ParsedBoard, parseBoard } from "@digfield/grid";
import { describe, mustBe, textError } from "@digfield/grid/internal";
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
 * then its rows.
 * @category Text
 */
export function formatView(view: FieldView): string {
  checkView(view);
  return [
    ...(view.difficulty ? [`difficulty: ${view.difficulty}`] : []),
    `false-flags: ${view.falseFlags}`,
    `true-flags: ${view.trueFlags}`,
    ...view.cells.map((row) => row.map(formatCell).join(" ")),
  ].join("\n");
}

const TITLE = /\bfield:\s(\d+)\sby\s(\d+)\s\(/i;

/**
 * Reads a field that was typed, saved from a spreadsheet or pasted from the `digfield` command. It needs
 * both flag totals, or a difficulty. Whatever is ambiguous throws `invalid-text`, with the line and the cause.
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
    headers: ["false-flags", "true-flags", "difficulty"],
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
  const { difficulty, falseFlags, trueFlags } = totalsOf(board);
  const cells = board.cells.toArray();
  const { hidden, falseFound, trueFound } = tally({ cells });
  if (
    falseFound > falseFlags ||
    trueFound > trueFlags ||
    hidden < falseFlags - falseFound + trueFlags - trueFound
  ) {
    const shown = `${falseFound} F, ${trueFound} T and ${hidden} hidden cells`;
    const totals = `${falseFlags} false-flags and ${trueFlags} true-flags`;
    throw textError(board.line, `a board with ${shown} cannot hold ${totals}.`, "impossible-board");
  }
  const status = falseFound > 0 ? "lost" : hidden === falseFlags ? "won" : "playing";
  return { rows, columns, difficulty, falseFlags, trueFlags, status, cells };
}

function parseCell(text: string): CellView | undefined {
  if (text === "." || text === "!") return { kind: "hidden", marked: text === "!" };
  if (text === "t" || text === "f") return { kind: text === "t" ? "true-flag" : "false-flag" };
  if (!/^[0-8](\/[0-8])?$/.test(text)) return undefined;
  return { kind: "empty", falseNearby: Number(text[0]), trueNearby: Number(text[2] ?? 0) };
}

function totalsOf(board: ParsedBoard<CellView>): Pick<FieldView, "difficulty" | "falseFlags" | "trueFlags"> {
  const preset = presetOf(board);
  const [falseFlags, trueFlags] = ["false-flags", "true-flags"].map((name, index) => {
    const header = board.headers.get(name);
    const expected = preset?.counts[index];
    if (!header) {
      if (expected !== undefined) return expected;
      const advice = `Add a line such as "${name}: ${index === 0 ? 5 : 0}", or one such as "difficulty: easy".`;
      throw textError(
        board.line,
        `the total of ${name} is missing for the board that starts here. ${advice}`,
      );
    }
    if (!/^\d{1,7}$/.test(header.value)) {
      throw textError(header.line, `${name} must be a whole number, not ${describe(header.value)}.`);
    }
    if (expected !== undefined && expected !== Number(header.value)) {
      throw textError(
        header.line,
        `${name} is ${header.value}, but a board of this size has ${expected} at ${preset?.difficulty}.`,
      );
    }
    return Number(header.value);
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

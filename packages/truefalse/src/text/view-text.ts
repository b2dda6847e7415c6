import {
  type BoardText,
  cellsOf,
  checkRemarks,
  hasNumbers,
  headerOf,
  headerPattern,
  mustBe,
  pluralize,
  readHeaders,
  rowsOf,
  shapeHeaders,
  textError,
  withoutOverlays,
} from "@digfield/common";
import type { Shape } from "@digfield/grid";
import { observedCell } from "../observation.ts";
import { SIDE_LIMIT } from "../options.ts";
import { type CellView, checkView, type FieldTotals, type FieldView, tally, viewFromCells } from "../view.ts";
import {
  HOLE,
  maxCornerOf,
  OBSERVED_HOLE,
  otherRules,
  SHAPE_HEADERS,
  statedShape,
  tableOfText,
  withHoles,
} from "./shape.ts";
import { checkSize, SIZE, SPACE_HEADERS, sizeOf, withSizeLine } from "./size.ts";
import { withSpacesRead } from "./spacing.ts";
import { minesOf, totalsOf } from "./totals.ts";

/** The mine that was hit. The `digfield` command prints `*` for it, but in other texts `*` is often a flag. */
const HIT = "@";
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The text of every clue. Looking one up is quicker than writing it, and checks its counts too. */
const CLUES = /* @__PURE__ */ COUNTS.map((falses) => COUNTS.map((trues) => `${falses}/${trues}`));

/**
 * Formats one cell: `.` is hidden, `!` is marked, `T` and `F` are flags, `1/0` is a clue, and `^` is a hole.
 * @category Text
 */
export function formatCell(cell: CellView): string {
  const kind = cell?.kind;
  if (kind === "hidden") return cell.marked ? "!" : ".";
  const text = kind === "empty" ? CLUES[cell.falseNearby]?.[cell.trueNearby] : undefined;
  if (typeof text === "string") return text;
  if (kind === "true-flag") return "T";
  if (kind === "false-flag") return "F";
  if (kind === "hole") return HOLE;
  throw mustBe("A cell", "one of a view's cells", cell, "invalid-view");
}

/**
 * Formats a view as text that {@link parseView} reads back: its difficulty if it has one, its flag totals, any shape, and
 * then its rows, which are staggered on a hex board. A Minesweeper view has a line such as `mines: 99`, one digit for
 * each clue, and `@` for the mine that was hit.
 * @category Text
 */
export function formatView(view: FieldView): string {
  const { shape } = checkView(view);
  const totals = view.classic
    ? [`mines: ${view.falseFlags}`]
    : [
        ...(view.difficulty ? [`difficulty: ${view.difficulty}`] : []),
        `false-flags: ${view.falseFlags}`,
        `true-flags: ${view.trueFlags}`,
      ];
  // A shape can be seen only if the columns line up.
  const width = shape && !view.classic ? CLUES[0][0].length : 1;
  const stagger = shape?.neighbours === "hex" ? " ".repeat((width + 1) / 2) : "";
  const textOf = (cell: CellView): string => {
    if (!view.classic) return formatCell(cell).padEnd(width);
    return cell.kind === "false-flag" ? HIT : formatCell(cell)[0];
  };
  const rows = view.cells.map(
    (cells, row) => (row % 2 ? stagger : "") + cells.map(textOf).join(" ").trimEnd(),
  );
  return [...totals, ...shapeHeaders(shape), ...rows].join("\n");
}

const TITLE = /\b(?:mine)?field:\s(\d+)\sby\s(\d+)(?=\s\(|\S{0,9}$)/i;
const HEADERS = /* @__PURE__ */ headersOf(["false-flags", "true-flags", "difficulty", "mines"]);

function headersOf(names: string[]): Record<string, RegExp> {
  return {
    ...Object.fromEntries(names.map((name) => [name, headerPattern(name)])),
    ...SPACE_HEADERS,
    ...SHAPE_HEADERS,
  };
}

/**
 * Parses a position that was typed, exported from a spreadsheet or pasted from the `digfield` command. The text must
 * state both flag totals, or a difficulty, or `mines` for Minesweeper. The headers `neighbours` and `wrap` state a
 * shape, and `^` is a hole. Ambiguous text throws `invalid-text`, with the line and the cause.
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
  const headed = asPrinted(readHeaders(text, HEADERS, TITLE));
  const shape = statedShape(headed);
  const source = withSizeLine(
    headed,
    headed.title ? -1 : headed.lines.findIndex((line) => SIZE.test(line.text)),
  );
  const has = (name: string): boolean => source.headers.some((header) => header.name === name);
  // If the text has True/False's totals, a line about mines is only a remark.
  const classic = has("mines") && !has("false-flags") && !has("difficulty");
  const parse = hasNumbers(source.lines, "-1") ? parseObserved : classic ? parseClassicCell : parseCell;
  const overlays = source.title ? ["x", "*"] : [];
  const alphabet = withHoles(
    {
      isCell: (cell: string): boolean => parse(cell) !== undefined || overlays.includes(cell),
      legend: classic
        ? `Cells are . (hidden), ! or F (flagged), ${HIT} (the mine that was hit), and clues from 0 to 8.`
        : "Cells are . (hidden), ! (marked), T, F, and clues such as 1/0 or 1.",
      maxSide: SIDE_LIMIT,
      maxCorner: parse === parseObserved ? undefined : maxCornerOf(shape),
    },
    source,
  );
  const found = rowsOf(source, alphabet);
  const texts = cellsOf(withSpacesRead(source, found, alphabet) ?? found.rows, alphabet);
  checkSize(texts, sizeOf(source));
  checkTitle(source, texts, found.line);
  checkRemarks(
    found.remarks,
    otherRules(shape),
    "false-flags, true-flags, difficulty, mines, neighbours and wrap",
  );
  const plain = source.title ? asPlayed(texts, source, classic) : texts;
  const cells = plain.map((row) => row.map((cell): CellView => parse(cell) ?? { kind: "hole" }));
  const table = tableOfText(
    source,
    cells.map((row) => row.map(({ kind }) => kind === "hole")),
    found.line,
  );
  const board = { headers: source.headers, cells, line: found.line };
  return viewOf(cells, classic ? minesOf(board) : totalsOf(board), found.line, table.shape);
}

/** Removes what the command draws over a grid, and fills in the holes that it leaves blank. */
function asPrinted(source: BoardText): BoardText {
  const columns = Math.min(Number(TITLE.exec(source.title?.text ?? "")?.[2]), SIDE_LIMIT);
  // Someone may have written the holes in. The ^C of an interrupted game is no hole.
  const isFilled = source.lines.some(({ text }) => text.includes(HOLE) && !/[a-z]{3}|\^[CDZ]/.test(text));
  const hasBlanks = headerOf(source, "holes") && !isFilled;
  const isStaggered = statedShape(source).neighbours === "hex";
  return withoutOverlays(source, hasBlanks ? { text: HOLE, columns, isStaggered } : undefined);
}

function checkTitle({ title }: BoardText, texts: string[][], line: number): void {
  const [rows, columns] = [texts.length, texts[0].length];
  const [, titleRows = rows, titleColumns = columns] = TITLE.exec(title?.text ?? "") ?? [];
  if (Number(titleRows) !== rows || Number(titleColumns) !== columns)
    throw textError(
      line,
      `the board that starts here is ${rows} by ${columns}, which is not the size in its title.`,
    );
}

/**
 * Undoes what the command shows at the end of a game. An `x` is a wrong flag. A `*` is the mine that was hit, but in
 * narrow cells that is `@`, and `*` is a mine that stayed hidden.
 */
function asPlayed(texts: string[][], { headers }: BoardText, classic: boolean): string[][] {
  const covered = texts.flat().filter((cell) => cell !== HOLE && !/^\d/.test(cell));
  const isWon = headers.some(({ name, value }) => name === "mines" && value === String(covered.length));
  const star = classic && !isWon && !covered.includes(HIT) ? HIT : ".";
  return texts.map((row) => row.map((cell) => (cell === "x" ? "!" : cell === "*" ? star : cell)));
}

/** Returns the view of a board that starts on this line of a text. Throws if it has no room for its totals. */
export function viewOf(cells: CellView[][], totals: FieldTotals, line: number, shape?: Shape): FieldView {
  const view = viewFromCells(cells, totals, shape);
  if (view) return view;
  const { falseFlags, trueFlags, classic } = totals;
  const { hidden, falseFound, trueFound } = tally({ cells });
  const problem = classic
    ? `${pluralize(falseFound, "mine")} hit and ${hidden} hidden cells cannot hold ${pluralize(falseFlags, "mine")}.`
    : `${falseFound} F, ${trueFound} T and ${hidden} hidden cells cannot hold ${falseFlags} false-flags and ${trueFlags} true-flags.`;
  const advice =
    !classic && falseFound > falseFlags
      ? " F is a false-flag that was revealed, and a mark is written !."
      : "";
  throw textError(line, `a board with ${problem}${advice}`, "impossible-board");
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

/** Parses one number of a batch's observations. */
function parseObserved(text: string): CellView | undefined {
  if (text === OBSERVED_HOLE) return { kind: "hole" };
  return /^(-[123]|[1-7]?\d)$/.test(text) ? observedCell(Number(text)) : undefined;
}

import { DigfieldError, type ParsedBoard, parseBoard } from "@digfield/grid";
import { describe, textError } from "@digfield/grid/internal";
import type { Line } from "../line.ts";
import { bonesIn, LINES, MAX_LINES, MAX_SIZE } from "../options.ts";
import { checkView, type PlotView, type YardView } from "../view.ts";
import { listedShips, markedShips } from "./sunk.ts";

type Mark = PlotView | "sunk";
type Board = ParsedBoard<Mark>;

/** Captures how many ships are sunk. */
const SEA_TITLE = /\bsea:\s(\d+)\sof\s\d+\sships?\b/i;
const TITLE = /\byard:\s\d+\sof\s\d+\sbones?\b|\bsea:\s\d+\sof\s\d+\sships?\b/i;

/**
 * Reads a yard that was typed, saved from a spreadsheet or pasted from the `digfield` command. Without a
 * `lines:` header the lines are 4, 3, 3 and 2. A `sunk:` header, a `#` or Battleship's title makes it a
 * view with `sunk`. Whatever is ambiguous throws `invalid-text`, with the line and the cause.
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
  const board = boardOf(text);
  const lines = lengthsOf(board, text);
  const cells = board.cells.map((mark) => (mark === "sunk" ? "bone" : mark)).toArray();
  const dug = cells.flat().filter((cell) => cell !== "undug");
  const found = dug.filter((cell) => cell === "bone").length;
  const bonesLeft = bonesIn(lines) - found;
  if (bonesLeft < 0) {
    const shown = isSea(board)
      ? `the sea shows ${found} hits, but its ships`
      : `the yard shows ${found} bones, but its lines`;
    throw textError(board.line, `${shown} hold only ${bonesIn(lines)}.`, "impossible-board");
  }
  const view: YardView = {
    size: cells.length,
    lines,
    status: bonesLeft === 0 ? "won" : "playing",
    digs: dug.length,
    bonesLeft,
    cells,
  };
  if (!mayTouch(board)) view.touching = false;
  if (isSea(board)) view.sunk = sunkOf(board, view);
  return view;
}

function boardOf(text: string): Board {
  try {
    return squareOf(text, "#");
  } catch (error) {
    // Around a yard of BoneDig, a line such as "####" is a decoration, and no row.
    const yard = attempt(() => squareOf(text));
    if (yard instanceof DigfieldError || isSea(yard)) throw error;
    return yard;
  }
}

function squareOf(text: string, sunk?: string): Board {
  const board = parseBoard<Mark>(text, {
    cell: (cell) =>
      cell === "."
        ? "undug"
        : cell === "o"
          ? "empty"
          : cell === "x"
            ? "bone"
            : cell === sunk
              ? "sunk"
              : undefined,
    legend: "Cells are . (not dug), o (empty) and X (a bone). In Battleship, # is part of a sunk ship.",
    maxSide: MAX_SIZE,
    headers: ["lines", "touching", "sunk"],
    title: TITLE,
  });
  const { rows, columns } = board.cells;
  if (rows === columns) return board;
  throw textError(board.line, `a yard is square, but the one that starts here is ${rows} by ${columns}.`);
}

/** What some work gives, or the error of ours that it throws. */
function attempt<Result>(work: () => Result): Result | DigfieldError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DigfieldError) return error;
    throw error;
  }
}

function isSea({ headers, title = "", cells }: Board): boolean {
  return headers.has("sunk") || SEA_TITLE.test(title) || cells.toArray().some((row) => row.includes("sunk"));
}

function mayTouch({ headers }: Board): boolean {
  const header = headers.get("touching");
  if (!header || header.value === "yes" || header.value === "true") return true;
  if (header.value === "no" || header.value === "false") return false;
  throw textError(header.line, `touching must be yes or no, not ${describe(header.value)}.`);
}

function sunkOf({ headers, title = "", cells, line }: Board, view: YardView): Line[] {
  const marked = cells
    .toArray()
    .flatMap((marks, row) => marks.flatMap((mark, column) => (mark === "sunk" ? [{ row, column }] : [])));
  const stated = SEA_TITLE.exec(title)?.[1];
  const wrecks = { marked, count: stated ? Number(stated) : undefined, line };
  const header = headers.get("sunk");
  if (!header) return markedShips(wrecks, view.lines, view.touching !== false);
  const sunk = listedShips(header, wrecks);
  const fault = attempt(() => checkView({ ...view, sunk }));
  if (fault)
    throw textError(
      header.line,
      fault.message.replace(/^./, (first) => first.toLowerCase()),
    );
  return sunk;
}

function lengthsOf({ headers, title, line }: Board, text: string): number[] {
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

// Minesweeper in plain text, as people type it and as small programs print it.
import { type Grid, parseBoard } from "@digfield/grid";
import { bareLines, checkWhole, textError, textOf } from "@digfield/grid/internal";
import { SIDE_LIMIT } from "../../options.ts";
import { viewOf } from "../../text.ts";
import type { CellView } from "../../view.ts";
import type { Reading } from "../reading.ts";
import { isSymbol, type Key, WORDS } from "./dialects.ts";
import { type Headers, readHeaders } from "./headers.ts";
import { boardOf, exerciseLayout, shownLayout, spacedLayout } from "./layouts.ts";
import { settle } from "./settle.ts";
import { withZeros } from "./spaces.ts";

const NOTATION = {
  cell: (text: string): string | undefined => (isSymbol(text) ? text : undefined),
  legend: "In Minesweeper, cells are 0 to 8, one of . ? # H x for a hidden cell, and F or ! for a flag.",
  maxSide: SIDE_LIMIT,
};

/** Reads a position or a layout in any dialect. Where a character has two readings, the error says how to settle it. */
export function readPlainText(text: string, options: { mines?: number } = {}): Reading {
  if (options.mines !== undefined) checkWhole("mines", options.mines, 0);
  const headers = readHeaders(bareLines(text, SIDE_LIMIT), options.mines);
  const { mines, declared } = headers;
  const exercise = exerciseLayout(headers.rest) ?? spacedLayout(text);
  if (exercise) return boardOf(exercise, mines);

  const filled = withZeros(headers);
  const { cells, line } = parseBoard(textOf(filled ?? headers.rest), NOTATION);
  checkSize(cells, headers);
  // Beside a total and some numbers, the dots may as well be hidden cells and the stars flags.
  const used = cells.toArray().flat().join("");
  const mayBePosition = declared.size > 0 || (mines !== undefined && /\d/.test(used) && used.includes("."));
  const layout = mayBePosition ? undefined : shownLayout(cells, line);
  if (layout) return boardOf(layout, mines);
  if (mines === undefined) {
    throw textError(
      line,
      'the total of mines is missing for the board that starts here. Add a line such as "mines: 10", which counts the flagged ones too. For True/False, add false-flags and true-flags.',
    );
  }

  const key = settle({ cells, mines, declared, line });
  const seen = cells.map((cell) => cellOf(cell, key));
  const view = viewOf(seen, { difficulty: null, falseFlags: mines, trueFlags: 0, classic: true }, line);
  return { kind: "position", format: nameOf(key, filled !== undefined), view };
}

function checkSize({ rows, columns }: Grid<string>, { size }: Headers): void {
  if (!size || (size.sides.includes(rows) && size.sides[0] * size.sides[1] === rows * columns)) return;
  throw textError(
    size.line,
    `this line gives ${size.sides.join(" by ")}, but the board is ${columns} wide and ${rows} high.`,
  );
}

function cellOf(character: string, key: Key): CellView {
  const meaning = key.get(character);
  if (meaning === "hit") return { kind: "false-flag" };
  if (meaning === "hidden" || meaning === "flag") return { kind: "hidden", marked: meaning === "flag" };
  return { kind: "empty", falseNearby: meaning ? 0 : Number(character), trueNearby: 0 };
}

/** The dialect, by how its characters were read: `plain text (x for a hidden cell, . for a 0)`. */
function nameOf(key: Key, spaces: boolean): string {
  const parts = Object.entries(WORDS).flatMap(([meaning, words]) => {
    const characters = [...key.keys()].filter((each) => each !== "0" && key.get(each) === meaning);
    if (spaces && meaning === "zero") characters.push("a space");
    const shown = characters.map((each) => (/^[fhmu]$/.test(each) ? each.toUpperCase() : each));
    return shown.length > 0 ? [`${shown.join(" or ")} for ${words}`] : [];
  });
  return parts.length > 0 ? `plain text (${parts.join(", ")})` : "plain text";
}

// JSMinesweeper's .mine: WIDTHxHEIGHTxMINES, then rows of digits, H (hidden), F (a flag), and ? or M (a known mine).
import type { Paste, SourceLine } from "@digfield/common";
import type { Cell } from "../../cell.ts";
import { playTo } from "../../play-to-view.ts";
import type { Reading } from "../reading.ts";
import { checkedSize, dealOf, errorFactory } from "./mine-map.ts";
import { checkRows } from "./rows.ts";
import { cellOf, firstMismatch, positionOf } from "./visible-cells.ts";

const HEADER = /^(\d+)x(\d+)x(\d{1,9})$/;
const FOREIGN = /[^0-8HFM?]/;
const MINES = "FM?";

const formatError = /* @__PURE__ */ errorFactory(".mine file");

/** Other dialects have the same header, but use `?` for a hidden cell or `M` for a flag. An `H` identifies this one. */
function isMine(rows: SourceLine[]): boolean {
  const body = rows.map(({ text }) => text).join("");
  if (FOREIGN.test(body)) return false;
  return body.includes("H") || !/[M?]/.test(body);
}

/** Reads a `.mine`, if the text is one. */
export function readMine({ lines: [first, ...body], overflow }: Paste): Reading | undefined {
  const [columns, rows, total] =
    HEADER.exec(first?.text ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  if (total === undefined || !isMine(body)) return undefined;
  const size = checkedSize(columns, rows, formatError);
  if (overflow) throw overflow;
  const lines = checkRows(body, first.number, size, FOREIGN, formatError);
  const cells = lines.map((line) => Array.from(line, (letter) => cellOf(letter, MINES.includes(letter))));
  const view = positionOf(cells, total, formatError);
  const mines = Uint8Array.from(lines.join(""), (letter) => Number(MINES.includes(letter)));
  if (mines.reduce((sum, mine) => sum + mine, 0) === total) {
    const deal = dealOf({ ...size, mines }, formatError);
    // In a whole game the known mines are the layout, which the player has not seen.
    const seen = lines.map((line) => Array.from(line, (letter) => cellOf(letter, letter === "F")));
    // Flags that add up to the total can still be wrong, and then this is only a position.
    const game = !firstMismatch(deal, seen) && playTo(seen, deal);
    if (game) return { kind: "board", format: "mine", game };
  }
  return { kind: "position", format: "mine", view };
}

/** Writes a whole game. A flag counts as a mine here, so a wrong one is left out. */
export function writeMine(cells: Cell[][], mines: number): string {
  // Without an H the text could pass for another dialect, so a cleared board has all its flags, as on a win.
  const cleared = cells.every((row) => row.every((cell) => cell.revealed || cell.content !== "empty"));
  const letter = ({ content, revealed, marked, falseNearby }: Cell): string => {
    if (content === "empty") return revealed ? String(falseNearby) : "H";
    return marked || cleared ? "F" : "?";
  };
  const rows = cells.map((row) => `${row.map(letter).join("")}\n`);
  return `${cells[0].length}x${cells.length}x${mines}\n${rows.join("")}`;
}

// Metasweeper's .board: a signature, "key: value" lines, then a [real] board, a [view] or both.
import { describePosition, type Paste, pluralize, type SourceLine } from "@digfield/common";
import { Field } from "../../field.ts";
import { playTo } from "../../play-to-view.ts";
import type { Deal } from "../../setup.ts";
import { type CellView, tally } from "../../view.ts";
import type { Reading } from "../reading.ts";
import { type BoardSize, checkedSize, dealOf, errorFactory } from "./mine-map.ts";
import { checkRows } from "./rows.ts";
import { cellOf, firstMismatch, positionOf } from "./visible-cells.ts";

const SIGNATURE = /^#\s*MINESWEEPER-BOARD\b\s*(?:v(\d+))?/i;
const EMOJI: Record<string, string> = { "⬜": "U", "🚩": "F", "❓": "?", "💥": "X", "💣": "@", "❌": "#" };
const NOT_REAL = /[^0-8*@]/u;
const NOT_VIEW = /[^0-8UF?X@#*]/u;

const formatError = /* @__PURE__ */ errorFactory("Metasweeper .board");

/** The line that starts a section, and the rows under it. */
interface Section {
  start: number;
  rows: SourceLine[];
}

/** Reads a `.board`, if the text is one. */
export function readMetasweeper({ lines, overflow }: Paste): Reading | undefined {
  const signature = SIGNATURE.exec(lines[0]?.text ?? "");
  if (!signature) return undefined;
  if (overflow) throw overflow;
  if (Number(signature[1]) > 0) throw formatError("its first line names a version later than 0.");
  const { numbers, sections } = partsOf(lines);
  const [columns, rows, mines] = ["columns", "rows", "mines"].map((key) => {
    const value = numbers.get(key);
    if (value === undefined) throw formatError(`its header has no "${key}:" line.`);
    return value;
  });
  const size = checkedSize(columns, rows, formatError);
  const [real, seen] = [sections.get("real"), sections.get("view")];
  const cells = seen && checkRows(seen.rows, seen.start, size, NOT_VIEW, formatError).map(cellsOf);
  const layout = real && checkRows(real.rows, real.start, size, NOT_REAL, formatError);
  // Until the first click there are no mines to show.
  const isDealt = layout && (!cells || mines === 0 || layout.some((row) => /[^0]/.test(row)));
  const deal = isDealt ? realDeal(layout, size, mines) : undefined;
  const mismatch = deal && cells && firstMismatch(deal, cells);
  if (mismatch) throw formatError(`[view] and [real] disagree at ${describePosition(mismatch)}.`);
  // If a chord hit several mines, the file does not say which chord it was, so it is read as a position.
  const isPlayable = deal && (!cells || tally({ cells }).falseFound <= 1);
  const game = isPlayable && (cells ? playTo(cells, deal) : Field.fromDeal(deal));
  if (game) return { kind: "board", format: "metasweeper", game };
  if (!cells) throw formatError("it ends with neither a [real] nor a [view] section.");
  return { kind: "position", format: "metasweeper", view: positionOf(cells, mines, formatError) };
}

/** Splits a file. Its other keys and its comments can hold names, so no error quotes them. */
function partsOf(lines: SourceLine[]): { numbers: Map<string, number>; sections: Map<string, Section> } {
  const numbers = new Map<string, number>();
  const sections = new Map<string, Section>();
  let section: Section | undefined;
  for (const { number, text } of lines) {
    const name = /^\[(real|view)\]$/i.exec(text)?.[1].toLowerCase();
    if (name) {
      if (sections.has(name)) throw formatError(`line ${number} starts a second [${name}].`);
      section = { start: number, rows: [] };
      sections.set(name, section);
    } else if (section) {
      const row = text.replace(/[^ -~]/gu, (sign) => EMOJI[sign] ?? sign);
      // A row starts with # too, if its first cell has a wrong flag.
      const isComment = row.startsWith("#") && NOT_VIEW.test(row);
      if (!isComment) section.rows.push({ number, text: row });
    } else {
      const [, key, value] = /^(rows|columns|mines)\s*:\s*(.*)$/.exec(text.toLowerCase()) ?? [];
      if (!key) continue;
      if (!/^\d{1,15}$/.test(value)) throw formatError(`"${key}:" on line ${number} is not a whole number.`);
      if (numbers.has(key)) throw formatError(`line ${number} gives "${key}:" a second time.`);
      numbers.set(key, Number(value));
    }
  }
  return { numbers, sections };
}

/** Returns a row as the player saw it before a loss uncovered the mines and the wrong flags. */
function cellsOf(row: string): CellView[] {
  return Array.from(row, (sign) =>
    sign === "X" ? { kind: "false-flag" } : cellOf(sign, "F#".includes(sign)),
  );
}

/** Returns the deal of a [real] section, whose digits and total must agree with its mines. */
function realDeal(layout: string[], size: BoardSize, total: number): Deal {
  const mines = Uint8Array.from(layout.join(""), (sign) => Number("*@".includes(sign)));
  const count = mines.reduce((sum, mine) => sum + mine, 0);
  if (count !== total)
    throw formatError(`[real] has ${pluralize(count, "mine")}, but its header says ${total}.`);
  const deal = dealOf({ ...size, mines }, formatError);
  const mismatch = firstMismatch(deal, layout.map(cellsOf));
  if (mismatch)
    throw formatError(
      `the digit at ${describePosition(mismatch)} of [real] does not count the mines around it.`,
    );
  return deal;
}

// Tells which game a text is of, and sends it to that game's reader. One game's reader may accept the other's board,
// as when every cell is hidden, so the choice rests first on what the text says of itself.
import { readView } from "@digfield/bonedig";
import {
  type BoardText,
  describe,
  headerPattern,
  isBlank,
  isRecord,
  readHeaders,
  textError,
} from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { parseView } from "@digfield/truefalse";
import { type Reading, type ReadOptions, read } from "@digfield/truefalse/formats";
import type { Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";

/** The line that the command prints above a grid. */
const TITLE = /\b(?:(yard|sea):\s\d+\sof|(?:mine)?field:\s\d+\sby)\s\d/i;
const HEADERS = {
  yard: headerPattern("lines", "touching", "sunk", "fleet", "ships", "no-touch", "no-touching"),
  // Minesweeper's difficulties have other names.
  field: new RegExp(
    `^(?!.*(?:beginner|intermediate|expert|custom))${headerPattern("false-flags", "true-flags", "difficulty").source}`,
    "i",
  ),
};
/** A word of Minesweeper, or a size with its mines, as in `30x16x99`. */
const MINES = /\b(mines|bombs|minesweeper|\d (mine|bomb))\b|^[\s,;]*(mine *[:=]|\d+ ?[x×] ?\d+ ?[x×/] ?\d)/i;
/** Two cells side by side, of which one is a clue such as `1/0`. */
const PAIR = /(?:^|[\s,;])(?:\d\/\d[\s,;]{1,9}(?:[.!]|\d\/\d)|[.!][\s,;]{1,9}\d\/\d)(?:$|[\s,;])/;
/** The characters of a yard's cells. Minesweeper has some of them too, but never an `o`. */
const YARD_CELLS = /[-.·_~?#omxh⬜🟦🌊⭕⚪💥🔥🔴]/giu;
/** How much of a line is looked at. The start of a row shows its game as well as all of it does. */
const SAMPLE = 400;

/** What a text that is no save holds. */
export type TextReading = Reading | { kind: "position"; format: string; view: View };

/** Reads any text that is no save, of any game. `mines` is for a Minesweeper position that does not give its own. */
export function readText(text: string, options: ReadOptions = {}): TextReading {
  const game = gameOf(readHeaders(text, HEADERS, TITLE), options.mines !== undefined);
  if (game === "minesweeper") return read(text, options);
  if (game === "yard") return { kind: "position", ...readView(text) };
  const view = parseView(text);
  // People who know Minesweeper write F for a mark, and would wonder why their game is over.
  const isLostByF = view.status === "lost" && !view.classic;
  const remark = isLostByF ? " (F is a false-flag that was revealed, and a mark is written !)" : "";
  return { kind: "position", format: `Digfield text${remark}`, view };
}

function gameOf(
  { title, headers, lines, overflow }: BoardText,
  hasMines: boolean,
): "yard" | "field" | "minesweeper" {
  if (title) return TITLE.exec(title.text)?.[1] ? "yard" : "field";
  const [header] = headers;
  const other = headers.find(({ name }) => name !== header.name);
  if (other) {
    const problem = `this header is of one game, and line ${header.line} is of the other. Give one board at a time.`;
    throw textError(other.line, problem);
  }
  if (header) return header.name as keyof typeof HEADERS;
  if (!overflow && lines.every(isBlank))
    throw new DigfieldError("invalid-text", "There is no board or save here: it is empty.");

  const texts = lines.map(({ text }) => text.slice(0, SAMPLE));
  if (texts.some((text) => !/[a-z]{4}/i.test(text) && PAIR.test(text))) return "field";
  const rows = withoutLabels(texts.filter(hasYardCells));
  const isYard = rows.length > 0 && !rows.some((row) => /[\d*]/.test(row));
  // Over a yard with a miss, a line about mines is only a remark.
  const hasMiss = rows.some((row) => /o/i.test(row) && !/[^-.~?#ox\s,;|]/i.test(row) && /[.~]/.test(row));
  return isYard && (hasMiss || !(hasMines || texts.some((text) => MINES.test(text))))
    ? "yard"
    : "minesweeper";
}

/** Whether a line is mostly cells of any game, with one of a yard's among them. Dates and sizes are not. */
function hasYardCells(text: string): boolean {
  const cells = text.replace(/[\s,;|+=]|\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4}|^\d+ ?x ?\d+$/g, "");
  const others = cells.replace(YARD_CELLS, "");
  return (
    others !== cells && !/[a-z]{3}/i.test(others) && 2 * others.replace(/[\d*]/g, "").length < cells.length
  );
}

/** Removes the numbers at the start of the rows, if they count up. */
function withoutLabels(rows: string[]): string[] {
  const label = /^[\s,;|]*(\d+)[\s,;|:)]/;
  const numbers = rows.flatMap((row) => label.exec(row)?.[1] ?? []).map(Number);
  const countsUp = numbers.length > 1 && numbers.every((number, index) => number === numbers[0] + index);
  return countsUp ? rows.map((row) => row.replace(label, "")) : rows;
}

/** The engine for a save. */
export function engineOfSave(saved: unknown): Engine {
  const format = isRecord(saved) ? saved.format : undefined;
  const engine = [yardEngine, fieldEngine].find((known) => known.format === format);
  if (engine) return engine;
  const found = format === undefined ? "it names no format" : `its format is ${describe(format)}`;
  throw new DigfieldError("foreign-save", `This is not a Digfield save: ${found}.`);
}

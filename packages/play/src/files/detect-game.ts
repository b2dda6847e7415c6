// Detects which game a text belongs to, and passes it to that game's parser. One parser may accept another game's
// board, as when every cell is hidden, so the title and the headers decide before the cells do.
import { readView } from "@digfield/bonedig";
import { type BoardText, headerPattern, isBlank, readHeaders, textError } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { parseView } from "@digfield/truefalse";
import { type Reading, type ReadOptions, read } from "@digfield/truefalse/formats";
import type { View } from "../engines/engine.ts";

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
/** The characters of a yard's cells. Minesweeper uses some of them too, but never an `o`. */
const YARD_CELLS = /[-.·_~?#omxh⬜🟦🌊⭕⚪💥🔥🔴]/giu;
/** How many characters of each line are examined. The start of a row is enough to identify its game. */
const SAMPLE = 400;

/** The contents of a text that is not a save. */
export type TextReading = Reading | { kind: "position"; format: string; view: View };

/** Reads a text of any game that is not a save. `mines` is for a Minesweeper position that does not state its total. */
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

/** Returns whether a line is mostly cells, at least one of them a yard's. Dates and sizes do not count. */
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

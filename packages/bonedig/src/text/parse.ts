import {
  type BoardText,
  cellsOf,
  hasNumbers,
  headerOf,
  pluralize,
  positionsWhere,
  readHeaders,
  rowsOf,
  textError,
  withoutOverlays,
} from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Line } from "../line.ts";
import { nounsOf } from "../nouns.ts";
import { bonesIn } from "../options.ts";
import { checkView, type YardView } from "../view.ts";
import { alphabetOf, type CellMeaning, keyOf, meaningsOf } from "./characters.ts";
import { HEADERS, isBattleship, rulesOf, SEA_TITLE } from "./rules.ts";
import { listedShips, markedShips } from "./sunk.ts";

const TITLE = /\byard:\s\d+\sof\s\d+\sbones?\b|\bsea:\s\d+\sof\s\d+\sships?\b/i;
/** The command prints this under the player's grid, and then a map that is no part of the view. */
const MAP = /^\s*Map of the bones\s*$/i;

/**
 * Parses a view from text that was typed, saved from a spreadsheet or pasted from the `digfield` command.
 *
 * Without a `lines:` header, the lines are 4, 3, 3 and 2. A `fleet:` or `sunk:` header, a `#` or the word Battleship
 * makes it a Battleship view, which has `sunk` and defaults to the standard fleet.
 *
 * Invalid or ambiguous text throws `invalid-text`, with the line number and the cause.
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
  return readView(text).view;
}

/**
 * Parses a view as {@link parseView} does, and also returns a description of the format that it detected.
 * @category Text
 */
export function readView(text: string): {
  /** The parsed view. */
  view: YardView;
  /** `Digfield text`, or `plain text` followed by how its characters were read and which lengths were assumed. */
  format: string;
} {
  const source = withoutMap(withoutOverlays(readHeaders(text, HEADERS, TITLE)));
  const meaningsByText = meaningsOf(hasNumbers(source.lines, "-1"));
  const alphabet = alphabetOf(meaningsByText);
  const found = rowsOf(source, alphabet);
  const { line } = found;
  const texts = cellsOf(found.rows, alphabet);
  const isSea = isBattleship(
    source,
    found,
    texts.flat().some((cell) => meaningsByText.get(cell) === "sunk"),
  );
  const nouns = nounsOf({ announce: isSea });
  if (texts.length !== texts[0].length) {
    const shape = `${texts.length} by ${texts[0].length}`;
    throw textError(line, `a ${nouns.board} is square, but the one that starts here is ${shape}.`);
  }
  const key = keyOf(texts, meaningsByText, line);
  const meanings = texts.map((row) => row.map((cell) => meaningsByText.get(cell) as CellMeaning));
  const { lines, touching, hasDefaultLines } = rulesOf(source, found, isSea);

  const cells = meanings.map((row) => row.map((meaning) => (meaning === "sunk" ? "bone" : meaning)));
  const dug = cells.flat().filter((cell) => cell !== "undug");
  const hits = dug.filter((cell) => cell === "bone").length;
  const bonesLeft = bonesIn(lines) - hits;
  if (bonesLeft < 0) {
    const shown = `the ${nouns.board} shows ${pluralize(hits, nouns.hit)}`;
    const holders = lines.length === 1 ? `${nouns.line} holds` : `${nouns.line}s hold`;
    throw textError(line, `${shown}, but its ${holders} only ${bonesIn(lines)}.`, "impossible-board");
  }
  const status = bonesLeft === 0 ? "won" : "playing";
  const view: YardView = { size: cells.length, lines, status, digs: dug.length, bonesLeft, cells };
  if (!touching) view.touching = false;
  if (isSea) view.sunk = sunkOf(source, meanings, view, line);
  if (hasDefaultLines && (isSea || key.length > 0))
    key.push(`${nouns.line}s of ${lines.join(" ")} as no "lines:" is given`);
  return { view, format: key.length > 0 ? `plain text (${key.join(", ")})` : "Digfield text" };
}

function withoutMap(source: BoardText): BoardText {
  const start = source.lines.findIndex(({ text }) => MAP.test(text));
  const end = source.lines.findIndex(({ text }, index) => index > start && /[^\d\s]/.test(text));
  return start < 0
    ? source
    : { ...source, lines: source.lines.toSpliced(start, end < 0 ? Infinity : end - start) };
}

function sunkOf(source: BoardText, meanings: CellMeaning[][], view: YardView, line: number): Line[] {
  const marked = positionsWhere(meanings, (meaning) => meaning === "sunk");
  const stated = SEA_TITLE.exec(source.title?.text ?? "")?.[1];
  const sunkMarks = { marked, count: stated ? Number(stated) : undefined, line };
  const header = headerOf(source, "sunk");
  if (!header) return markedShips(sunkMarks, view.lines, view.touching !== false);
  const sunk = listedShips(header, sunkMarks);
  try {
    checkView({ ...view, sunk });
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    throw textError(
      header.line,
      error.message.replace(/^./, (first) => first.toLowerCase()),
    );
  }
  return sunk;
}

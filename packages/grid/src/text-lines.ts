// Turns text as people bring it into clean lines and cells. It knows nothing of boards.
import { DigfieldError, type ErrorCode, mustBe } from "./error.ts";

/** The most that a file or a line of input may hold: 32 MB. */
export const MAX_INPUT = 33_554_432;
/** Far more than the widest board takes, in any form. It bounds the work on one line. */
const MAX_LINE = 100_000;

/** A line that is not blank. */
export interface Line {
  /** Counted from 1, blank lines included. */
  number: number;
  text: string;
}

/** An error that points at a line. */
export function textError(line: number, problem: string, code: ErrorCode = "invalid-text"): DigfieldError {
  return new DigfieldError(code, `Line ${line}: ${problem}`);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a recorded terminal holds its colour codes
const COLOURS = /\u001b\[[\d;]*m/g;
/** A byte-order mark and other invisibles, and the quotes of a spreadsheet or a word processor. */
const NOISE = /[\ufeff\u200b-\u200f\u2060\u00ad"“”]/g;
const LF = 10;
const CR = 13;

/** The lines that say something, one at a time, so that a huge text is never held twice. */
export function* linesOf(text: string): Generator<Line> {
  if (typeof text !== "string") throw mustBe("A board", "a string", text, "invalid-text");
  if (text.length > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", "The text is longer than the limit of 32 MB.");
  let number = 1;
  let start = 0;
  for (let end = 0; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : LF;
    if (code !== LF && code !== CR && code !== 0x2028 && code !== 0x2029) continue;
    if (end - start > MAX_LINE)
      throw textError(number, "it is longer than the limit of 100,000 characters.", "limit-exceeded");
    const line = end > start ? tidy(text.slice(start, end)) : "";
    if (line && /[^\s,;]/.test(line)) yield { number, text: line };
    if (code === CR && text.charCodeAt(end + 1) === LF) end++;
    start = end + 1;
    number++;
  }
}

function tidy(line: string): string {
  if (/^[\t !#-~]*$/.test(line)) return line;
  // Normalising undoes a word processor's work: no-break spaces, "…" for "..." and "½" for "1/2".
  return line.replace(COLOURS, "").normalize("NFKC").replace(NOISE, "").replaceAll("⁄", "/");
}

/** The words of a line, and whether a spreadsheet left a cell empty between or before them. */
export function wordsOf(line: string): { words: string[]; gap: boolean; indent: number; trailing: boolean } {
  // Brackets are a cursor. "=" and "'" in front keep a spreadsheet from reading a cell as a date.
  const fields = line.split(/[\t,;]/).map((field) =>
    field
      .replace(/[[\]]/g, " ")
      .trim()
      .replace(/^[='](?=[\w.!])/, ""),
  );
  const first = fields.findIndex(Boolean);
  const last = fields.findLastIndex(Boolean);
  const filled = fields.slice(first, last + 1);
  return {
    words: filled.flatMap((field) => field.split(/\s+/)).filter(Boolean),
    gap: filled.includes(""),
    indent: first,
    trailing: last < fields.length - 1,
  };
}

// The first stage of reading a board: text into numbered lines.
import { DigfieldError, type ErrorCode, mustBe } from "../error.ts";

/** The most that a file or a line of input may hold: 32 MB. */
const MAX_INPUT = 33_554_432;
/** Far more than the widest board takes, in any form. It bounds the work on one line. */
export const MAX_LINE = 100_000;

/** A line of a text. */
export interface SourceLine {
  /** Counted from 1, blank lines included. */
  number: number;
  text: string;
  /** Whether it stood between quotes or bars, which show where its spaces end. */
  framed?: boolean;
}

/** Returns an error that names a line. */
export function textError(line: number, problem: string, code: ErrorCode = "invalid-text"): DigfieldError {
  return new DigfieldError(code, `Line ${line}: ${problem}`);
}

/** Returns the error for a text that has several readings. It lists the header that chooses each. */
export function ambiguityError(
  line: number,
  problem: string,
  readings: NonNullable<DigfieldError["readings"]>,
): DigfieldError {
  const headers = readings.map(({ header }) => `"${header}"`).join(" or ");
  const advice = `${readings.length > 1 ? "Say which" : "To read it anyway, say so"} on a first line: ${headers}.`;
  return Object.assign(textError(line, `${problem} ${advice}`), { readings });
}

/** Returns the error for a line past {@link MAX_LINE}. */
export function lineTooLong({ number }: SourceLine): DigfieldError {
  return textError(number, "it is longer than the limit of 100,000 characters.", "limit-exceeded");
}

/** Throws `limit-exceeded` for more than {@link MAX_INPUT} bytes or characters. `subject` names them in the message. */
export function checkInputSize(subject: string, size: number): void {
  if (size > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", `${subject} is longer than the limit of 32 MB.`);
}

/** Throws unless the value is a string of at most {@link MAX_INPUT} characters. */
export function checkText(text: string): void {
  if (typeof text !== "string") throw mustBe("A board", "a string", text, "invalid-text");
  checkInputSize("The text", text.length);
}

const LF = 10;
const CR = 13;

/** Yields the lines as they are written. After the first, it skips those that end before the offset `from`. */
export function* rawLines(text: string, from = 0): Generator<SourceLine> {
  let number = 1;
  let start = 0;
  for (let end = 0; start < text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : LF;
    if (code !== LF && code !== CR && code !== 0x2028 && code !== 0x2029) continue;
    if (number === 1 || end > from) yield { number, text: text.slice(start, end) };
    if (code === CR && text.charCodeAt(end + 1) === LF) end++;
    start = end + 1;
    number++;
  }
}

/** Yields the lines that are not blank, one at a time, so that a huge text is never held twice. */
export function* linesOf(text: string): Generator<SourceLine> {
  checkText(text);
  for (const line of rawLines(text)) {
    if (line.text.length > MAX_LINE) throw lineTooLong(line);
    line.text &&= normalised(line.text).replace(QUOTES, "");
    if (!isBlank(line)) yield line;
  }
}

/** Whether a line has nothing but spaces and empty cells. */
export function isBlank({ text }: SourceLine): boolean {
  return !/[^\s,;]/.test(text);
}

/** Returns how many spaces a line starts with. */
export function indentOf({ text }: SourceLine): number {
  return text.search(/[^ ]|$/);
}

/** The quotes of a spreadsheet or a word processor. */
export const QUOTES = /["“”]/g;
/** A byte-order mark and other invisibles, and what makes a digit or a sign into an emoji. */
export const INVISIBLES = /[\ufeff\u200b-\u200f\u2060\u00ad]|\ufe0e|\ufe0f|\u20e3/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a recorded terminal holds its colour codes
const COLOURS = /\u001b\[[\d;]*m/g;

/** Removes what cannot be seen, and undoes a word processor's no-break spaces, "…" for "..." and "½" for "1/2". */
export function normalised(line: string): string {
  if (/^[\t -~]*$/.test(line)) return line;
  return line.replace(COLOURS, "").normalize("NFKC").replace(INVISIBLES, "").replaceAll("⁄", "/");
}

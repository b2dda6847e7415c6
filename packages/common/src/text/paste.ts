// The second stage of reading a board: removes what chats, forums and programming languages put around each line.
import type { DigfieldError } from "../error.ts";
import {
  checkText,
  indentOf,
  isBlank,
  lineTooLong,
  MAX_LINE,
  normalised,
  QUOTES,
  rawLines,
  type SourceLine,
  textError,
} from "./lines.ts";

/** Together these bound the work on any text. The largest board fits, with every cell in a spreadsheet's quotes. */
const MAX_LINES = 10_000;
const MAX_CHARACTERS = 8_000_000;
const SAMPLE_LINES = 1100;
const SAMPLE_LENGTH = 1100;

/** The lines of a text, blank ones included. */
export interface Paste {
  lines: SourceLine[];
  /** Why the lines stop before the end of the text, if they do. */
  overflow?: DigfieldError;
}

/**
 * Returns the cleaned lines of a text. Where `title` matches, they are the first line and those from its last match on.
 * `isLiteral` is for a game whose cells include the characters of quoting or of frames, which are then left alone.
 */
export function pasteOf(text: string, title?: RegExp, isLiteral = false): Paste {
  checkText(text);
  const from = title && lastMatch(text, title);
  let lines: SourceLine[] = [];
  let overflow: DigfieldError | undefined;
  let characters = 0;
  for (const line of rawLines(text, from)) {
    const { length } = line.text;
    if (length > MAX_LINE) overflow = lineTooLong(line);
    else line.text = normalised(line.text);
    characters += Math.max(length, line.text.length);
    if (lines.length === MAX_LINES || characters > MAX_CHARACTERS) overflow ??= textTooLong(line);
    if (overflow) break;
    lines.push(line);
  }
  // With no title, a text that overflows is refused, and only its start is needed to tell its format.
  if (overflow && from === undefined)
    lines = lines
      .slice(0, SAMPLE_LINES)
      .map(({ number, text }) => ({ number, text: text.slice(0, SAMPLE_LENGTH) }));
  if (isLiteral) {
    const literal = withoutFences(lines).map(({ number, text }) => ({
      number,
      text: text.replace(QUOTES, ""),
    }));
    return { lines: literal, overflow };
  }
  return { lines: withArraySplit(withoutFences(withoutQuoting(lines))).map(cleaned), overflow };
}

function lastMatch(text: string, pattern: RegExp): number | undefined {
  let last: number | undefined;
  for (const { index } of text.matchAll(new RegExp(pattern, `gm${pattern.flags.replace(/[gmy]/g, "")}`)))
    last = index;
  return last;
}

/** Returns the error for more text than any board takes, with all that may surround it. */
export function textTooLong({ number }: SourceLine): DigfieldError {
  const problem = "the text is too long. Within the limit of 1000 rows, no board takes so much.";
  return textError(number, problem, "limit-exceeded");
}

/** Removes the `>` of a reply. The space after it is a part of the row, unless every quoted line has one. */
function withoutQuoting(lines: SourceLine[]): SourceLine[] {
  const quoting = lines.some(({ text }) => /^\s*>+[^ >]/.test(text)) ? /^\s*>+/ : /^\s*(?:> ?)+/;
  return lines.map(({ number, text }) => ({ number, text: text.replace(quoting, "") }));
}

/** What may follow an opening fence. Any other word there may be a row, unless a save comes next. */
const LANGUAGE =
  /(?:plain|plaintext|text|txt|ascii|none|console|sh|shell|bash|csv|tsv|md|markdown|yaml|json|js|py|python)[ \t]*(?![^\r\n])|\w{1,20}(?=\s*\{)/;
/** A code fence in Markdown, BBCode or HTML. Tildes are one only on a line of their own, as they may be water. */
const FENCE =
  /`{1,9}|(?<![^\r\n])~~~(?![^\r\n])|(?:\[\/?(?:code|pre)(?:=\w{1,20})?\]|<\/?(?:code|pre)>){1,2}/;

/** Removes a code fence from the start and the end of a text or of one line. */
export function unfenced(text: string): string {
  const opening = new RegExp(`^(?:(?:\`{3,9}|~~~)(?:${LANGUAGE.source})|${FENCE.source})`, "i");
  const closing = new RegExp(`(?:${FENCE.source})\\s*$`, "i");
  const start = text.length - text.trimStart().length;
  const opened = text.slice(0, start) + text.slice(start).replace(opening, "");
  const tail = Math.max(opened.trimEnd().length - 30, 0);
  return opened.slice(0, tail) + opened.slice(tail).replace(closing, "");
}

function withoutFences(lines: SourceLine[]): SourceLine[] {
  // In a sea that is three cells wide, "~~~" is a row of water.
  const isNarrowSea = lines.some(({ text }) => /^(?=.?.?~)(?!~~~)\S{3}$/u.test(text));
  const margin = Math.min(...lines.filter((line) => !isBlank(line)).map(indentOf));
  return lines.flatMap(({ number, text }) => {
    const bare = { number, text: isNarrowSea && text === "~~~" ? text : unfenced(text) };
    // Spaces beside a fence may be a row, unless they are the indent of the whole text.
    return bare.text !== text && isBlank(bare) && bare.text.length <= margin ? [] : bare;
  });
}

/** An array of rows, as JSON, Python, NumPy or PyTorch prints it. It captures the rows. */
const ARRAY =
  /^[ \t]*(?:\w{1,30} = )?(?:[\w.]{1,30}\()?\[((?:\s*\[[^[\]]*\],?){1,2000})\s*\](?:,\s*dtype=[\w.]+)?\)?;?[ \t]*$/m;

/** Gives each row of an array a line of its own, however the array was wrapped. */
function withArraySplit(lines: SourceLine[]): SourceLine[] {
  const start = lines.findIndex(
    ({ text }, index) => /^[^[]*\[\s*\[/.test(text + (lines[index + 1]?.text ?? "")) && text.includes("["),
  );
  const rest = start < 0 ? [] : lines.slice(start);
  const array = ARRAY.exec(rest.map(({ text }) => text).join("\n"));
  if (array?.index !== 0) return lines;
  const breaksIn = (text: string): number => text.split("\n").length - 1;
  let index = 0;
  const rows = array[1]
    .split("]")
    .slice(0, -1)
    .map((part) => {
      const [before, cells] = part.split("[");
      const { number } = rest[index + breaksIn(before)];
      index += breaksIn(part);
      // An array of floats has a point after each whole number.
      const plain = /[^-\d.,\s]/.test(cells) ? cells : cells.replace(/(?<=\d)\.0*(?!\d)/g, "");
      // A string with nothing in it is still a cell, which must not pass for a gap.
      return {
        number,
        text: plain
          .trim()
          .replace(/\s+/g, " ")
          .replace(/(["']) ?\1(?=,|$)/g, "[ ]"),
      };
    });
  return [...lines.slice(0, start), ...rows, ...rest.slice(breaksIn(array[0]) + 1)];
}

/** The emoji that boards are drawn with, by the names that Discord and Slack copy them as. */
const EMOJI: Record<string, string> = {
  zero: "0",
  one: "1",
  two: "2",
  three: "3",
  four: "4",
  five: "5",
  six: "6",
  seven: "7",
  eight: "8",
  boom: "💥",
  bomb: "💣",
  triangular_flag_on_post: "🚩",
  white_large_square: "⬜",
  black_large_square: "⬛",
  blue_square: "🟦",
  green_square: "🟩",
  question: "❓",
  ocean: "🌊",
  fire: "🔥",
  red_circle: "🔴",
  white_circle: "⚪",
};
/** A whole line between quotes, as an item of a list, or between the bars of a frame. */
const FRAMED = /^\s*\[?(["'|])([^"'|]+)\1[,\]]?;?\s*$/;
/** A chat hides each cell of a board between double bars. */
const SPOILER = /\|\| ?([^|\s]{1,3}) ?\|\|/g;

function cleaned({ number, text }: SourceLine): SourceLine {
  const plain = text
    .replace(/:([a-z_]{3,30}):/g, (whole, name) => (Object.hasOwn(EMOJI, name) ? EMOJI[name] : whole))
    .replace(SPOILER, "$1")
    .replace(/[│┃║]/g, "|")
    .replace(/[\u2500-\u257f]+/g, "=");
  const inner = FRAMED.exec(plain)?.[2];
  return inner ? { number, text: inner, framed: true } : { number, text: plain.replace(QUOTES, "") };
}

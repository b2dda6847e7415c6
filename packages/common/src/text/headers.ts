// The third stage of reading a board: takes out the title and the headers.
import { type DigfieldError, describe } from "../error.ts";
import { indentOf, type SourceLine, textError } from "./lines.ts";
import { pasteOf } from "./paste.ts";

/** A line such as `mines: 10`. */
export interface Header {
  name: string;
  /** In lower case, with one space between its words. */
  value: string;
  line: number;
  indent: number;
}

/** A text whose headers are known. */
export interface BoardText {
  /** The last line that a game printed above a grid, if the text is a record of play. */
  title?: SourceLine;
  headers: Header[];
  /** All the other lines, or under a title those that follow it. */
  lines: SourceLine[];
  /** Why the lines stop before the end of the text, if they do. */
  overflow?: DigfieldError;
}

/** For each header's name, a pattern that captures its value in the first group that matches. */
export type HeaderPatterns = Record<string, RegExp>;

/** Matches a header by any of these names. "False flags = 3" and "false-flags:,3,," are both headers. */
export function headerPattern(...names: string[]): RegExp {
  const loose = names.map((name) => name.replaceAll("-", "[-\\u2010-\\u2015_ ]?").replace(/s$/, "s?"));
  return new RegExp(`^[\\s,;]*(?:${loose.join("|")})(?: *[:=\\t,;]| +(?=\\d))(.*)`, "i");
}

/** Splits a text into its title, its headers and its other lines. */
export function readHeaders(
  text: string,
  patterns: HeaderPatterns,
  titlePattern?: RegExp,
  isLiteral = false,
): BoardText {
  const { lines, overflow } = pasteOf(text, titlePattern, isLiteral);
  const at = titlePattern ? lines.findLastIndex((line) => line.text.search(titlePattern) >= 0) : -1;
  if (at < 0) return { ...splitHeaders(lines, patterns), overflow };
  const [title, ...rest] = withTitleJoined(lines.slice(at));
  const listed = /\(([^()]*)\)/.exec(title.text)?.[1].split(/,(?=\s*[a-z])/i) ?? [];
  // Of all that precedes the title only the first line counts, where the user answers a question about the board.
  const candidates = [
    ...(at > 0 ? [lines[0]] : []),
    ...listed.map((text) => ({ number: title.number, text })),
  ];
  return { title, headers: splitHeaders(candidates, patterns).headers, lines: rest };
}

/** A narrow window breaks the title over several lines. */
function withTitleJoined(lines: SourceLine[]): SourceLine[] {
  const end = lines.findIndex(({ text }) => text.includes(")") || !/[a-z]|^-?\d/.test(text));
  if (end < 1 || !/^[^()[\]]*(\([^()]*)?\) *$/.test(lines[end].text)) return lines;
  const parts = lines.slice(0, end + 1).map(({ text }) => text);
  return [{ number: lines[0].number, text: parts.join(" ") }, ...lines.slice(end + 1)];
}

function splitHeaders(lines: SourceLine[], patterns: HeaderPatterns): Pick<BoardText, "headers" | "lines"> {
  const entries = Object.entries(patterns);
  const headers: Header[] = [];
  const others = lines.filter((line) => {
    const [name, pattern] = entries.find(([, each]) => each.test(line.text)) ?? [];
    if (!name) return true;
    const written = pattern?.exec(line.text)?.slice(1).find(Boolean) ?? "";
    const value = written
      .toLowerCase()
      .replace(/[\s,;]+/g, " ")
      .trim();
    headers.push({ name, value, line: line.number, indent: indentOf(line) });
    return false;
  });
  return { headers, lines: others };
}

/** Returns the header of this name. It may be repeated, but only with the same value. */
export function headerOf({ headers }: Pick<BoardText, "headers">, name: string): Header | undefined {
  const named = headers.filter((header) => header.name === name);
  const other = named.find(({ value }) => value !== named[0].value);
  if (!other) return named.at(-1);
  const problem = `${name} is ${describe(other.value)} here, but ${describe(named[0].value)} on line ${named[0].line}.`;
  throw textError(other.line, problem);
}

/** A name, and a value of one word or of numbers: `wrap: yes`, `boats = 5 4 3`. */
const SETTING = /^[\s,;#*]*([a-z][a-z _-]{0,30})[:=][\s,;*]*(?:[a-z]+[\s,;*]*|\d[\d\s,;*]*)$/i;
/** The names of settings that cannot change the rules. */
const HARMLESS =
  /\b(title|name|author|player|user|by|from|to|subject|re|date|day|time|timer|seconds|score|seed|source|note|comment|question|hint|legend|help|edit|puzzle|board|position|problem|example|id|page|size|rows|columns|width|height|version|exported|created|generated|updated|status|result|move|moves|turn|shots|digs|hits|misses|clicks|flags|flagged|level|difficulty|mines|[a-z])[ _-]*$/i;

/** A setting that names one of the games, or the number of a game, or the usual rules. */
const USUAL_GAME =
  /^\W*(?:game|mode|rules)\W+(?:bonedig|battleships?|minesweeper|true\W?false|classic|normal|standard|\d+)\W*$/i;

/**
 * Refuses a remark that could change the rules: a setting that the game does not have, or a line that matches
 * `ruleWords`. `known` lists the game's headers, for the message.
 */
export function checkRemarks(remarks: SourceLine[], ruleWords: RegExp, known: string): void {
  for (const { number, text } of remarks) {
    const name = SETTING.exec(text)?.[1];
    if (ruleWords.test(text) || (name && !HARMLESS.test(name) && !USUAL_GAME.test(text))) {
      const problem = `${describe(text.trim())} may change the rules, but is no header that is read.`;
      throw textError(number, `${problem} Remove it, or use one of ${known}.`);
    }
  }
}

// The header lines of a position, which state its size, its mines and what its characters mean.
import {
  type BoardText,
  describe,
  type Header,
  headerOf,
  headerPattern,
  readHeaders,
  textError,
} from "@digfield/common";
import { SHAPE_HEADERS } from "../../text/shape.ts";
import { SIZE, SPACE_HEADERS, sizeOf, withSizeLine } from "../../text/size.ts";
import { countIn } from "../../text/totals.ts";
import { isSymbol, type Legend, type Meaning, WORDS } from "./dialects.ts";

const either = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const HEADERS = {
  "mines left": either(
    headerPattern("mines-left", "mines-remaining", "remaining-mines", "bombs-left", "remaining"),
    /^[\s,;]*(-?\d+) (?:mine|bomb)s? (?:left|remaining)[\s,;.]*$/,
  ),
  mines: either(
    headerPattern("mines", "bombs", "total-mines", "mine-count"),
    /^[\s,;]*(\d+) (?:mine|bomb)s?[\s,;.]*$/,
  ),
  hidden: /^[\s,;]*(?:hidden *[:=](.*)|(\S\S?) ?= ?(?:hidden|unknown|covered)\s*$)/i,
  flag: /^[\s,;]*(?:flag *[:=](.*)|(\S\S?) ?= ?flag(?:ged)?\s*$)/i,
  hit: /^[\s,;]*hit *[:=](.*)/i,
  ...SPACE_HEADERS,
  ...SHAPE_HEADERS,
};

/** The headers, as an error lists them. */
export const HEADER_NAMES = "mines, mines left, size, hidden, zero, flag, hit, neighbours and wrap";

/** Splits a text into its headers and its other lines. `mines` is the total that the caller gives, if any. */
export function splitHeaders(text: string, mines: number | undefined): BoardText {
  const source = readHeaders(text, HEADERS);
  const isRow = (line: string): boolean =>
    line.length < 2000 && [...line.toLowerCase().replace(/[\s,;]/g, "")].every(isSymbol);
  const [first, second] = source.lines.filter(
    ({ text }) => SIZE.test(text) || (/[^\s,;]/.test(text) && isRow(text)),
  );
  if (!first || !SIZE.test(first.text)) return source;
  // Where x is a hidden cell, "1x2x1" may be the first row. It is if it looks like the next, and is not needed.
  const hasTotal = mines !== undefined || source.headers.some(({ name }) => name.startsWith("mines"));
  const isLikeNext = isRow(first.text) && first.text.trim().length === second?.text.trim().length;
  const hasX = source.lines.some((line) => line !== first && /x/i.test(line.text) && isRow(line.text));
  const isFirstRow = hasTotal && isLikeNext && hasX && /^\s*[0-3]+x/i.test(first.text);
  return isFirstRow ? source : withSizeLine(source, source.lines.indexOf(first));
}

/** What a text says of its mines: their `total`, or how many are `left` once the flags are taken off, or both. */
export interface Mines {
  total?: number;
  left?: { count: number; line: number };
}

/** Returns what the headers say about the mines. Throws if two totals differ, including the caller's. */
export function statedMines(source: BoardText, given: number | undefined): Mines {
  const header = headerOf(source, "mines");
  const size = sizeOf(source);
  let total = given;
  for (const stated of [header && { mines: countIn("mines", header), line: header.line }, size]) {
    if (stated?.mines === undefined) continue;
    if (stated.mines !== (total ?? stated.mines))
      throw textError(
        stated.line,
        `this line gives ${stated.mines} for the mines, but ${total} is given too.`,
      );
    total = stated.mines;
  }
  const left = headerOf(source, "mines left");
  if (!left) return { total };
  // A counter goes below 0 where there are more flags than mines.
  const sign = left.value.startsWith("-") ? -1 : 1;
  const count = sign * countIn("mines left", { ...left, value: left.value.replace(/^-/, "") });
  return { total, left: { count, line: left.line } };
}

/** Returns the meanings that headers such as `hidden: x` declare. */
export function declaredIn({ headers }: BoardText): Legend {
  const declared: Legend = new Map();
  for (const header of headers.filter(({ name }) => Object.hasOwn(WORDS, name))) {
    for (const character of header.value
      .split(" ")
      .filter((word) => word !== "space" || header.name !== "zero")) {
      checkDeclaration(header, character, declared.get(character));
      declared.set(character, header.name as Meaning);
    }
  }
  return declared;
}

function checkDeclaration({ name, line }: Header, character: string, earlier: Meaning | undefined): void {
  if (!/^([^0-8]|-\d|1[01])$/u.test(character) && `${name} ${character}` !== "zero 0")
    throw textError(line, `${name} must be a character that is no clue, not ${describe(character)}.`);
  if (earlier && earlier !== name)
    throw textError(line, `${describe(character)} is already said to be ${WORDS[earlier]}.`);
}

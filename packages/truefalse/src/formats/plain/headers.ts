// The lines round a position that give its size, its mines, and the meaning of a character.
import { describe, headerPattern, type Line, textError } from "@digfield/grid/internal";
import { indentOf } from "../../indent.ts";
import { isRow, type Key, MEANINGS, type Meaning, WORDS } from "./dialects.ts";

/** What the lines round a board say of it. */
export interface Headers {
  mines?: number;
  /** Its two sides, in either order, since programs differ and the rows show which is which. */
  size?: { sides: number[]; line: number };
  declared: Key;
  /** Whether a space is said to be a 0. */
  spaces: boolean;
  /** How far the headers are indented. */
  margin: number;
  /** All the other lines. */
  rest: Line[];
}

const MINES = [/^[\s,;]*(\d+) (?:mine|bomb)s?[\s,;.]*$/i, ...["mines", "bombs"].map(headerPattern)];
/** `30x16x99`, `30x16/99`, `30x16, 99 mines` or `30x16`. */
const SIZE = /^[\s,;]*(\d+) ?[x×] ?(\d+)(?: ?[x×/] ?(\d+)|[ ,;:(]+(?:with )?(\d+) mines?\)?)?[\s,;]*$/i;
const DECLARATION = new RegExp(
  `^[\\s,;]*(${Object.keys(WORDS).join("|")}) *[:=][\\s,;]*(\\S[^\\s,;]*)[\\s,;]*$`,
);

/** Takes the headers out of a text's lines. `mines` is the total that the caller gives, if any. */
export function readHeaders(lines: Line[], mines: number | undefined): Headers {
  const headers: Headers = { mines, declared: new Map(), spaces: false, margin: 0, rest: [] };
  const setMines = (value: string, { number }: Line): void => {
    if (!/^\d{1,7}$/.test(value))
      throw textError(number, `mines must be a whole number, not ${describe(value)}.`);
    if (Number(value) !== (headers.mines ?? Number(value)))
      throw textError(number, `this line gives ${value} for the mines, but ${headers.mines} is given too.`);
    headers.mines = Number(value);
  };
  for (const line of lines) {
    const total = MINES.map((pattern) => pattern.exec(line.text)).find(Boolean);
    const [, meaning, character] = DECLARATION.exec(line.text.toLowerCase()) ?? [];
    if (total) setMines(total[1].replace(/[,;]/g, " ").trim(), line);
    else if (meaning === "zero" && character === "space") headers.spaces = true;
    else if (MEANINGS.has(character) && character !== "0")
      headers.declared.set(character, meaning as Meaning);
    else headers.rest.push(line);
    if (headers.rest.at(-1) !== line) headers.margin = Math.max(headers.margin, indentOf(line));
  }
  const line = sizeLine(headers);
  if (!line) return headers;
  const [, across, down, total, inWords] = SIZE.exec(line.text) ?? [];
  if (total ?? inWords) setMines(total ?? inWords, line);
  return {
    ...headers,
    size: { sides: [Number(across), Number(down)], line: line.number },
    margin: Math.max(headers.margin, indentOf(line)),
    rest: headers.rest.filter((other) => other !== line),
  };
}

/** Where `x` is a hidden cell, `1x2x1` may be the first row. It is if it looks like the next, and is not needed. */
function sizeLine({ rest, mines }: Headers): Line | undefined {
  const [first, ...rows] = rest.filter(({ text }) => SIZE.test(text) || isRow(text));
  const sides = first && SIZE.exec(first.text)?.slice(1, 3).map(Number);
  if (!sides) return undefined;
  const width = rows[0]?.text.trim().length;
  const fits = sides.includes(rows.length) && sides[0] * sides[1] === rows.length * width;
  const isLike = rows.every(({ text }) => text.trim().length === first.text.trim().length);
  return mines !== undefined && isLike && !fits && rows.some(({ text }) => /x/i.test(text))
    ? undefined
    : first;
}

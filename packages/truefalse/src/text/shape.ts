// Reads a field's shape from its text: the neighbours and the wrap from the headers, and the holes from the cells.
import {
  type Alphabet,
  type BoardText,
  describe,
  type Header,
  headerOf,
  headerPattern,
  isCells,
  pluralize,
  textError,
} from "@digfield/common";
import { DigfieldError, NeighbourTable, type Position, type Shape } from "@digfield/grid";
import { countIn } from "./totals.ts";

/** No dialect of Minesweeper or Battleship uses this character, and nor do frames, quotes or the command's overlays. */
export const HOLE = "^";
/** A hole in a batch's observations. */
export const OBSERVED_HOLE = "-4";

export const SHAPE_HEADERS = {
  neighbours: /* @__PURE__ */ headerPattern("neighbours", "neighbors"),
  wrap: /* @__PURE__ */ headerPattern("wrap"),
  holes: /* @__PURE__ */ headerPattern("holes"),
};

/** Returns the neighbours and the wrap that the headers state. They are validated along with the cells. */
export function statedShape(source: BoardText): Shape {
  const [neighbours, wrap] = [headerOf(source, "neighbours"), headerOf(source, "wrap")];
  return { neighbours: neighbours ? neighboursIn(neighbours) : "square", wrap: wrap ? wrapIn(wrap) : false };
}

function neighboursIn({ value, line }: Header): Shape["neighbours"] {
  if (value === "none") return [];
  if (/^[a-z]+$/.test(value)) return value as Shape["neighbours"];
  const words = value.replace(/[−–]/g, "-").match(/[^ ()[\]]+/g) ?? [];
  if (words.length === 0 || words.length % 2 === 1 || !words.every((word) => /^[-+]?\d+$/.test(word))) {
    const wanted = 'a name such as hex, or offsets in rows and columns such as "0,-1 0,1"';
    throw textError(line, `neighbours must be ${wanted}, not ${describe(value)}.`);
  }
  // Adding 0 turns -0 into 0.
  const numbers = words.map((word) => Number(word) + 0);
  return numbers.flatMap((row, index) => (index % 2 === 0 ? { row, column: numbers[index + 1] } : []));
}

function wrapIn({ value, line }: Header): boolean {
  if (/^(yes|true|no|false)$/.test(value)) return value === "yes" || value === "true";
  throw textError(line, `wrap must be yes or no, not ${describe(value)}.`);
}

/**
 * Returns the alphabet with the hole in it, if the text has holes. Otherwise a `^` on a line of its own is a remark that
 * points at a column.
 */
export function withHoles(alphabet: Alphabet, source: BoardText): Alphabet {
  const holed = { ...alphabet, isCell: (cell: string) => cell === HOLE || alphabet.isCell(cell) };
  const isMixedRow = (text: string): boolean =>
    text.includes(HOLE) && /[^\s,;^]/.test(text) && isCells(text.replaceAll("|", " "), holed);
  return headerOf(source, "holes") || source.lines.some(({ text }) => isMixedRow(text)) ? holed : alphabet;
}

/** Returns the highest clue that a corner can show, unless it may be any. Only a higher number makes a line a ruler. */
export function maxCornerOf({ neighbours, wrap }: Shape): number | undefined {
  return wrap || Array.isArray(neighbours) ? undefined : 3;
}

/** Returns the words that would name other rules than this shape's, in a remark. */
export function otherRules({ neighbours, wrap }: Shape): RegExp {
  const words = {
    hex: "hex|hexagon(al|s)?",
    knight: "knight",
    orthogonal: "orthogonal",
    wrap: "torus|toroidal|wrap(s|ped|ping|around)?",
    unsupported: "triang(les?|ular)|multi-?mines?|liar",
  };
  const others = Object.entries(words).filter(([name]) => (name === "wrap" ? !wrap : name !== neighbours));
  return new RegExp(`\\b(${others.map(([, pattern]) => pattern).join("|")})\\b`, "i");
}

/** Returns the table of the board that starts on this line. Throws if it cannot have the shape that its text states. */
export function tableOfText(source: BoardText, isHole: boolean[][], line: number): NeighbourTable {
  const holes: Position[] = [];
  for (const [row, cells] of isHole.entries())
    for (const [column, cell] of cells.entries()) if (cell) holes.push({ row, column });
  const header = headerOf(source, "holes");
  if (header && countIn("holes", header) !== holes.length) {
    const problem = `this line gives ${pluralize(Number(header.value), "hole")}, but the board has ${holes.length}.`;
    throw textError(header.line, `${problem} Write ${HOLE} for each hole.`);
  }
  const shape = { ...statedShape(source), holes };
  try {
    return NeighbourTable.of(isHole.length, isHole[0].length, shape);
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    const problem = error.message[0].toLowerCase() + error.message.slice(1);
    throw textError(headerOf(source, "neighbours")?.line ?? line, problem);
  }
}

// Removes from a captured screen what the command draws over a board: the coach's highlights and findings, the odds, and
// what the end of a game shows of the cells that stayed hidden.
import { formatColumn } from "../lettered.ts";
import { type BlankCells, withBlanksFilled } from "./blank-cells.ts";
import type { BoardText } from "./headers.ts";
import { isBlank } from "./lines.ts";

const ROW = /^ *(\d+)([ ([{].*|)$/;
/** What only a cell that is not open shows: what it held, what a proof found of it, or its chance. */
const EXPOSED = /\([FT*]\)/g;
const COVERED = /^(?:[⊗○_▁-█]|(?:[✕✓∅]|✓T|-T|FT)\??|[<>]?\d+%|[<>]\d+|100%?)$/;

/**
 * Returns the text with the grid under its title as the command prints it plainly. A text with no title is unchanged.
 * `blanks` is for a grid that has blank cells.
 */
export function withoutOverlays(source: BoardText, blanks?: BlankCells): BoardText {
  const [ruler, ...lines] = source.title ? source.lines.filter((line) => !isBlank(line)) : [];
  const rows: string[][] = [];
  for (const line of lines) {
    const [, number, rest] = ROW.exec(line.text) ?? [];
    if (number !== String(rows.length + 1) || /[a-z]{3}/.test(rest) || !(rest || blanks)) break;
    const filled = blanks ? withBlanksFilled(line, rows.length, ruler.text, blanks) : rest;
    const faces = filled.replace(EXPOSED, " . ").split(/[\s()|[\]{}]+/);
    rows.push(faces.filter(Boolean).map((face) => (COVERED.test(face) ? "." : face)));
  }
  if (rows.length === 0) return source;
  // A narrow ruler labels only every second column.
  const labels = ruler.text.trim().split(/ +/);
  const isNarrow = labels.every((label, index) =>
    [`${2 * index + 2}`, formatColumn(2 * index + 1)].includes(label),
  );
  const text = isNarrow ? rows[0].map((_, column) => column + 1).join(" ") : ruler.text;
  const plain = lines.map((line, index) =>
    index in rows ? { number: line.number, text: `${index + 1} ${rows[index].join(" ")}` } : line,
  );
  return { ...source, lines: [{ number: ruler.number, text: `   ${text}` }, ...plain] };
}

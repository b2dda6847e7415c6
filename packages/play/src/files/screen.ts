// Takes off a captured screen what the command draws over a board: the coach's lights and findings, the odds, and
// what the end of a game shows of the cells that stayed hidden.
import { type Line, linesOf, textOf } from "@digfield/grid/internal";

/** Past the tallest board, with its title and its ruler. */
const MAX_LINES = 1010;
const ROW = /^ *(\d+)([ ([].*)$/;
/** What only a cell that is not open shows: what it held, what a proof found of it, or its chance. */
const EXPOSED = /\([FT*]\)/g;
const COVERED = /^(?:[✕✓_▁-█]|✓T|-T|FT|[<>]?\d+%|[<>]\d+|100%?)$/;

/** The text from the title on, with its grid as the engines read it. Each line keeps its number. */
export function plainScreen(text: string, title: Line, isField: boolean): string {
  const lines: Line[] = [];
  for (const line of linesOf(text)) {
    if (line.number >= title.number && lines.push(line) > MAX_LINES) break;
  }
  joinTitle(lines);
  const rows = rowsOf(lines.slice(2));
  if (rows.length === 0) return textOf(lines);
  const cells = isField ? fieldCells(rows, lines[0].text) : rows;
  for (const [index, row] of cells.entries()) lines[index + 2].text = `${index + 1} ${row.join(" ")}`;
  // A narrow ruler numbers only every second column.
  const numbers = lines[1].text.trim().split(/ +/);
  if (numbers.every((number, index) => number === String(2 * index + 2)))
    lines[1].text = cells[0].map((_, column) => column + 1).join(" ");
  return textOf(lines);
}

/** A narrow window breaks the title over several lines. */
function joinTitle(lines: Line[]): void {
  const end = lines.findIndex(({ text }) => text.includes(")") || !/[a-z]|^\d/.test(text));
  if (end < 1 || !/^[^()[\]]*(\([^()]*)?\) *$/.test(lines[end].text)) return;
  const parts = lines.splice(1, end).map(({ text }) => text);
  lines[0].text = [lines[0].text, ...parts].join(" ");
}

/** The cells of the lines that start with their own number. */
function rowsOf(lines: Line[]): string[][] {
  const rows: string[][] = [];
  for (const { text } of lines) {
    const [, number, rest] = ROW.exec(text) ?? [];
    if (number !== String(rows.length + 1) || /[a-z]{3}/.test(rest)) break;
    const faces = rest.replace(EXPOSED, " . ").split(/[\s()|[\]]+/);
    rows.push(faces.filter(Boolean).map((face) => (COVERED.test(face) ? "." : face)));
  }
  return rows;
}

/** An `x` is a wrong flag. In narrow cells the mine that was hit is `@`, and `*` is one that stayed hidden. */
function fieldCells(rows: string[][], title: string): string[][] {
  const covered = rows.flat().filter((face) => !/^\d/.test(face));
  const isWon = covered.length === Number(/\(mines: (\d+)/.exec(title)?.[1]);
  const star = isWon || covered.includes("@") ? "." : "*";
  return rows.map((row) => row.map((face) => (face === "x" ? "!" : face === "*" ? star : face)));
}

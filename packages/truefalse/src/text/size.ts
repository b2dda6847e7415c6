// The size that a text states for its field, as in `30x16`.
import { type BoardText, headerOf, headerPattern, indentOf, textError } from "@digfield/common";

/** `30x16x99`, `30x16/99`, `30x16, 99 mines` or `30x16`. */
export const SIZE =
  /^[\s,;]*(\d+) ?[x×] ?(\d+)(?: ?[x×/] ?(\d+)|[ ,;:(]+(?:with )?(\d+) (?:mine|bomb)s?\)?)?[\s,;]*$/i;

/** The headers that distinguish cells showing 0 from other spaces. */
export const SPACE_HEADERS = { size: /* @__PURE__ */ headerPattern("size"), zero: /^[\s,;]*zero *[:=](.*)/i };

/** The two sides of a board, in either order, since programs differ and the rows show which is which. */
export interface Size {
  sides: number[];
  mines?: number;
  line: number;
}

/** Returns the text with one line, which holds only a size, turned into a header. */
export function withSizeLine(source: BoardText, index: number): BoardText {
  const line = source.lines[index];
  if (!line) return source;
  const header = { name: "size", value: line.text.trim(), line: line.number, indent: indentOf(line) };
  return { ...source, headers: [...source.headers, header], lines: source.lines.toSpliced(index, 1) };
}

/** Returns the size that the headers state, if any. */
export function sizeOf(source: BoardText): Size | undefined {
  const header = headerOf(source, "size");
  const [, across, down, total, inWords] = SIZE.exec(header?.value ?? "") ?? [];
  if (!header || !across) return undefined;
  const mines = total ?? inWords;
  return {
    sides: [Number(across), Number(down)],
    mines: mines ? Number(mines) : undefined,
    line: header.line,
  };
}

/** Throws unless the cells have the stated size. */
export function checkSize(cells: string[][], size: Size | undefined): void {
  const [rows, columns] = [cells.length, cells[0].length];
  if (!size || (size.sides.includes(rows) && size.sides[0] * size.sides[1] === rows * columns)) return;
  const problem = `this line gives ${size.sides.join(" by ")}, but the board is ${columns} wide and ${rows} high.`;
  throw textError(size.line, problem);
}

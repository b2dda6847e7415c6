import { checkLayout, mustBe } from "@digfield/common";
import { DigfieldError, type Random } from "@digfield/grid";
import { type Cell, FALSE_FLAG, FALSE_NEARBY, hiddenCell, TRUE_FLAG, TRUE_NEARBY } from "./cell.ts";
import { type Setup, SIDE_LIMIT } from "./options.ts";

/**
 * Where the flags lie, as one cell code a cell. A border one cell wide goes all round, so that counting a
 * flag into its neighbours needs no test for the edge.
 */
export type Layout = Uint8Array;

// A new typed array costs more than dealing a small board, so small boards take turns with this one.
const scratch = /* @__PURE__ */ new Uint8Array(4096);

/** An empty layout, which may be overwritten by the next. */
export function blank(rows: number, columns: number): Layout {
  const length = (rows + 2) * (columns + 2);
  return length > scratch.length ? new Uint8Array(length) : scratch.fill(0, 0, length);
}

/** Where a cell is in a layout. */
export function indexIn(columns: number, row: number, column: number): number {
  return (row + 1) * (columns + 2) + column + 1;
}

function plant(layout: Layout, columns: number, index: number, flag: number): void {
  const count = flag === FALSE_FLAG ? FALSE_NEARBY : TRUE_NEARBY;
  const above = index - columns - 2;
  const below = index + columns + 2;
  layout[above - 1] += count;
  layout[above] += count;
  layout[above + 1] += count;
  layout[index - 1] += count;
  layout[index] += flag;
  layout[index + 1] += count;
  layout[below - 1] += count;
  layout[below] += count;
  layout[below + 1] += count;
}

/**
 * Lays flags at random. Each goes to any cell still free, so every layout is equally likely (T1).
 * Seeds are a promise, so the order of the draws must never change.
 */
export function deal(setup: Setup, random: Random): Layout {
  const { rows, columns, falseFlags, trueFlags, opening, firstClick } = setup;
  const layout = blank(rows, columns);
  const cells = rows * columns;
  const flags = falseFlags + trueFlags;
  const span = (at: number, size: number): number => Math.min(at + 1, size - 1) - Math.max(at - 1, 0) + 1;
  const hasRoom = opening && flags <= cells - span(opening.row, rows) * span(opening.column, columns);
  const reach = hasRoom && firstClick !== "safe" ? 1 : 0;
  for (let laid = 0; laid < flags; ) {
    const cell = random.below(cells);
    const row = Math.floor(cell / columns);
    const column = cell - row * columns;
    const index = indexIn(columns, row, column);
    if (layout[index] >= TRUE_FLAG) continue;
    if (opening && Math.abs(row - opening.row) <= reach && Math.abs(column - opening.column) <= reach)
      continue;
    plant(layout, columns, index, laid++ < falseFlags ? FALSE_FLAG : TRUE_FLAG);
  }
  return layout;
}

/** The board of a layout, with every cell hidden. */
export function boardOf(layout: Layout, { rows, columns }: Setup): Cell[][] {
  const board = new Array<Cell[]>(rows);
  for (let row = 0; row < rows; row++) {
    const cells = new Array<Cell>(columns);
    const start = indexIn(columns, row, 0);
    for (let column = 0; column < columns; column++) cells[column] = hiddenCell(layout[start + column]);
    board[row] = cells;
  }
  return board;
}

/** Reads rows of `.`, `F` and `T`. A classic layout has no `T`, and may have `*` for `F`. */
export function parseLayout(text: unknown, classic: boolean): { layout: Layout; setup: Setup } {
  const lines = checkLayout(text, SIDE_LIMIT);
  const [rows, columns] = [lines.length, lines[0].length];
  const layout = blank(rows, columns);
  const setup: Setup = {
    rows,
    columns,
    difficulty: null,
    falseFlags: 0,
    trueFlags: 0,
    seed: undefined,
    opening: undefined,
  };
  if (classic) setup.classic = true;
  const other = classic ? "*" : "T";
  for (const [row, line] of lines.entries()) {
    for (let column = 0; column < columns; column++) {
      const letter = line[column];
      if (letter === ".") continue;
      if (letter !== "F" && letter !== other) {
        throw mustBe(
          `A cell in row ${row + 1} of the layout`,
          `".", "F" or "${other}"`,
          letter,
          "invalid-layout",
        );
      }
      plant(layout, columns, indexIn(columns, row, column), letter === "T" ? TRUE_FLAG : FALSE_FLAG);
      setup[letter === "T" ? "trueFlags" : "falseFlags"]++;
    }
  }
  if (setup.falseFlags === rows * columns) {
    const danger = classic ? "mine" : "false-flag";
    throw new DigfieldError("invalid-layout", `A layout must have at least one cell without a ${danger}.`);
  }
  return { layout, setup };
}

/** Writes the rows that {@link parseLayout} reads. */
export function formatLayout(board: readonly Cell[][]): string[] {
  const letter = ({ content }: Cell): string =>
    content === "empty" ? "." : content === "true-flag" ? "T" : "F";
  return board.map((row) => row.map(letter).join(""));
}

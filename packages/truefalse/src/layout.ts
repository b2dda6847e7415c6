import { checkLayout, createPool, mustBe, type Pool } from "@digfield/common";
import { DigfieldError, type Random } from "@digfield/grid";
import { type Cell, FALSE_FLAG, FALSE_NEARBY, hiddenCell, TRUE_FLAG, TRUE_NEARBY } from "./cell.ts";
import { SIDE_LIMIT } from "./options.ts";
import type { Deal, Layout, Setup } from "./setup.ts";

function emptyLayout(rows: number, columns: number): Layout {
  return new Uint8Array((rows + 2) * (columns + 2));
}

/** Runs `work` with a scratch layout for a board of this size. Allocating one adds a quarter to a small deal's time. */
export const withScratchLayout: Pool<Setup, Layout> = /* @__PURE__ */ createPool({
  make: ({ rows, columns }) => emptyLayout(rows, columns),
  fits: (layout, { rows, columns }) => layout.length === (rows + 2) * (columns + 2),
  isWorthKeeping: (layout) => layout.length <= 4096,
});

/** Returns a cell's index in a layout. */
export function indexIn(columns: number, row: number, column: number): number {
  return (row + 1) * (columns + 2) + column + 1;
}

/** Returns what to add to a cell's index to reach each of its neighbours, in reading order. */
export function neighbourOffsets(columns: number): number[] {
  const stride = columns + 2;
  return [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
}

/** Puts a flag on an empty cell and counts it in its eight neighbours. With a `sign` of -1, it removes the flag. */
export function addFlag(layout: Layout, columns: number, index: number, flag: number, sign = 1): void {
  const count = sign * (flag === FALSE_FLAG ? FALSE_NEARBY : TRUE_NEARBY);
  const above = index - columns - 2;
  const below = index + columns + 2;
  layout[above - 1] += count;
  layout[above] += count;
  layout[above + 1] += count;
  layout[index - 1] += count;
  layout[index] += sign * flag;
  layout[index + 1] += count;
  layout[below - 1] += count;
  layout[below] += count;
  layout[below + 1] += count;
}

/**
 * Places each flag on a random free cell, so the layout is uniformly random (T1). A seed must keep its board, so the
 * order of the random draws must never change.
 */
export function deal(setup: Setup, random: Random, scratch?: Layout): Layout {
  const { rows, columns, falseFlags, trueFlags, opening, firstClick } = setup;
  const layout = scratch?.fill(0) ?? emptyLayout(rows, columns);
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
    addFlag(layout, columns, index, laid++ < falseFlags ? FALSE_FLAG : TRUE_FLAG);
  }
  return layout;
}

/** Returns the cells of a layout, all hidden. Without a layout, every cell is empty. */
export function hiddenCells(layout: Layout | undefined, { rows, columns }: Setup): Cell[][] {
  const board = new Array<Cell[]>(rows);
  // Rows are copied before they are written, so the empty ones can be a single array.
  if (!layout) return board.fill(new Array<Cell>(columns).fill(hiddenCell(0)));
  for (let row = 0; row < rows; row++) {
    const cells = new Array<Cell>(columns);
    const start = indexIn(columns, row, 0);
    for (let column = 0; column < columns; column++) cells[column] = hiddenCell(layout[start + column]);
    board[row] = cells;
  }
  return board;
}

/** Builds a deal with no seed. `flagAt` returns each cell's `FALSE_FLAG` or `TRUE_FLAG`, or 0 for an empty cell. */
export function buildDeal(
  { rows, columns }: { rows: number; columns: number },
  classic: boolean,
  flagAt: (row: number, column: number) => number,
): Required<Deal> {
  const layout = emptyLayout(rows, columns);
  const setup: Setup = { rows, columns, difficulty: null, falseFlags: 0, trueFlags: 0 };
  if (classic) setup.classic = true;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const flag = flagAt(row, column);
      if (flag === 0) continue;
      addFlag(layout, columns, indexIn(columns, row, column), flag);
      if (flag === TRUE_FLAG) setup.trueFlags++;
      else setup.falseFlags++;
    }
  }
  return { layout, setup };
}

/** Throws `invalid-layout` if every cell holds a false-flag, since such a game has no move to make. */
export function checkHasSafeCell({ rows, columns, falseFlags, classic }: Setup): void {
  if (falseFlags < rows * columns) return;
  const danger = classic ? "mine" : "false-flag";
  throw new DigfieldError("invalid-layout", `A layout must have at least one cell without a ${danger}.`);
}

/** Parses rows of `.`, `F` and `T`. A classic layout has no `T`, and may have `*` for `F`. */
export function parseLayout(text: unknown, classic: boolean): Required<Deal> {
  const lines = checkLayout(text, SIDE_LIMIT);
  const [rows, columns] = [lines.length, lines[0].length];
  const other = classic ? "*" : "T";
  const parsed = buildDeal({ rows, columns }, classic, (row, column) => {
    const letter = lines[row][column];
    if (letter === ".") return 0;
    if (letter === "F" || letter === other) return letter === "T" ? TRUE_FLAG : FALSE_FLAG;
    throw mustBe(
      `A cell in row ${row + 1} of the layout`,
      `".", "F" or "${other}"`,
      letter,
      "invalid-layout",
    );
  });
  checkHasSafeCell(parsed.setup);
  return parsed;
}

/** Formats a board as the rows that {@link parseLayout} reads. */
export function formatLayout(board: readonly Cell[][]): string[] {
  const letter = ({ content }: Cell): string =>
    content === "empty" ? "." : content === "true-flag" ? "T" : "F";
  return board.map((row) => row.map(letter).join(""));
}

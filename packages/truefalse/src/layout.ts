import { checkLayout, createPool, describePosition, mustBe, type Pool } from "@digfield/common";
import { DigfieldError, NeighbourTable, type Position, type Random, type Shape } from "@digfield/grid";
import { type Cell, FALSE_FLAG, FALSE_NEARBY, hiddenRow, holeCell, TRUE_FLAG, TRUE_NEARBY } from "./cell.ts";
import { SIDE_LIMIT } from "./options.ts";
import type { Deal, Layout, Setup } from "./setup.ts";

/** Runs `work` with a scratch layout for a board of this size. Allocating one adds a quarter to a small deal's time. */
export const withScratchLayout: Pool<NeighbourTable, Layout> = /* @__PURE__ */ createPool({
  make: ({ size }) => new Uint8Array(size),
  fits: (layout, { size }) => layout.length === size,
  isWorthKeeping: (layout) => layout.length <= 4096,
});

/** Returns a position's index in a layout, and in a table of neighbours. */
export function indexOf({ columns }: { columns: number }, { row, column }: Position): number {
  return row * columns + column;
}

/** Puts a flag on an empty cell and counts it in its neighbours. With a `sign` of -1, it removes the flag. */
export function addFlag(layout: Layout, table: NeighbourTable, cell: number, flag: number, sign = 1): void {
  const count = sign * (flag === FALSE_FLAG ? FALSE_NEARBY : TRUE_NEARBY);
  const offsets = table.offsets(cell);
  layout[cell] += sign * flag;
  // A deal spends most of its time here, so the loop is unrolled.
  let side = offsets.length;
  for (; side >= 4; side -= 4) {
    layout[cell + offsets[side - 1]] += count;
    layout[cell + offsets[side - 2]] += count;
    layout[cell + offsets[side - 3]] += count;
    layout[cell + offsets[side - 4]] += count;
  }
  while (side > 0) layout[cell + offsets[--side]] += count;
}

/** Returns the cells that a deal leaves empty: its opening, and that cell's neighbours if they are protected and there is room. */
export function protectedCells({ table, opening, firstClick, falseFlags, trueFlags }: Setup): number[] {
  if (!opening) return [];
  const cell = indexOf(table, opening);
  const offsets = table.offsets(cell);
  const hasRoom = falseFlags + trueFlags < table.cellCount - offsets.length;
  const cells = [cell];
  if (hasRoom && firstClick !== "safe") for (const offset of offsets) cells.push(cell + offset);
  return cells;
}

/**
 * Places each flag on a random free cell, so the layout is uniformly random (T1, H5). A seed must keep its board, so the
 * order of the random draws must never change.
 */
export function deal(setup: Setup, random: Random, scratch?: Layout): Layout {
  const { table, falseFlags, trueFlags } = setup;
  const layout = scratch?.fill(0) ?? new Uint8Array(table.size);
  // The protected cells and the holes look occupied until the flags are placed.
  const reserved = protectedCells(setup);
  if (table.shape?.holes) for (const hole of table.shape.holes) reserved.push(indexOf(table, hole));
  for (const cell of reserved) layout[cell] = TRUE_FLAG;
  for (let laid = 0; laid < falseFlags + trueFlags; ) {
    const cell = random.below(table.size);
    if (layout[cell] >= TRUE_FLAG) continue;
    addFlag(layout, table, cell, laid++ < falseFlags ? FALSE_FLAG : TRUE_FLAG);
  }
  for (const cell of reserved) layout[cell] -= TRUE_FLAG;
  return layout;
}

/** Returns the cells of a layout, all hidden. Without a layout, every cell is empty. */
export function hiddenCells(layout: Layout | undefined, { rows, columns, table }: Setup): Cell[][] {
  const board = new Array<Cell[]>(rows);
  const holes = table.shape?.holes;
  // Rows are copied before they are written, so the empty ones can be a single array.
  if (!layout && !holes) return board.fill(hiddenRow(new Uint8Array(columns), 0, columns));
  const codes = layout ?? new Uint8Array(table.size);
  for (let row = 0; row < rows; row++) board[row] = hiddenRow(codes, row * columns, columns);
  if (holes) for (const { row, column } of holes) board[row][column] = holeCell();
  return board;
}

/** Builds a deal with no seed. `flagAt` returns each cell's `FALSE_FLAG` or `TRUE_FLAG`, or 0 for an empty cell or a hole. */
export function buildDeal(
  table: NeighbourTable,
  classic: boolean,
  flagAt: (row: number, column: number) => number,
): Required<Deal> {
  const { rows, columns } = table;
  const layout = new Uint8Array(table.size);
  const setup: Setup = { rows, columns, table, difficulty: null, falseFlags: 0, trueFlags: 0 };
  if (classic) setup.classic = true;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const flag = flagAt(row, column);
      if (flag === 0) continue;
      addFlag(layout, table, row * columns + column, flag);
      if (flag === TRUE_FLAG) setup.trueFlags++;
      else setup.falseFlags++;
    }
  }
  return { layout, setup };
}

/** Throws `invalid-layout` if every cell holds a false-flag, since such a game has no move to make. */
export function checkHasSafeCell({ table, falseFlags, classic }: Setup): void {
  if (falseFlags < table.cellCount) return;
  const danger = classic ? "mine" : "false-flag";
  throw new DigfieldError("invalid-layout", `A layout must have at least one cell without a ${danger}.`);
}

/** Parses rows of `.`, `F` and `T`. A classic layout has no `T`, and may have `*` for `F`. A hole is a `.` too. */
export function parseLayout(text: unknown, classic: boolean, shape: Shape | undefined): Required<Deal> {
  const lines = checkLayout(text, SIDE_LIMIT);
  const table = NeighbourTable.of(lines.length, lines[0].length, shape);
  const other = classic ? "*" : "T";
  const parsed = buildDeal(table, classic, (row, column) => {
    const letter = lines[row][column];
    if (letter === ".") return 0;
    if (table.isHole(row * table.columns + column))
      throw mustBe(`The hole in ${describePosition({ row, column })}`, '"."', letter, "invalid-layout");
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
    content === "false-flag" ? "F" : content === "true-flag" ? "T" : ".";
  return board.map((row) => row.map(letter).join(""));
}

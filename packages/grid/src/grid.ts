import {
  checkType,
  checkWhole,
  Draft,
  isOnBoard,
  mustBe,
  offBoardError,
  type Position,
} from "@digfield/common";
import { directionsOf } from "./shape.ts";

/**
 * An immutable two-dimensional array. {@link Grid.with} returns a new grid, which shares its unchanged rows with the
 * original.
 *
 * @example
 * ```ts
 * import { Grid } from "@digfield/grid";
 *
 * const empty = Grid.create(2, 3, () => ".");
 * const played = empty.with({ row: 0, column: 2 }, "X");
 * console.log(played.toArray()); // [[".", ".", "X"], [".", ".", "."]]
 * ```
 * @category Boards
 */
export class Grid<T> {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  private readonly cells: readonly T[][];

  private constructor(cells: readonly T[][]) {
    this.rows = cells.length;
    this.columns = cells[0].length;
    this.cells = cells;
  }

  /** Creates a grid by calling `fill` for each cell, in reading order. */
  static create<T>(rows: number, columns: number, fill: (at: Position) => T): Grid<T> {
    checkWhole("rows", rows, 1);
    checkWhole("columns", columns, 1);
    checkType("fill", fill, "function");
    const row = (row: number): T[] => Array.from({ length: columns }, (_, column) => fill({ row, column }));
    return new Grid(Array.from({ length: rows }, (_, index) => row(index)));
  }

  /** Creates a grid from a copy of an array of rows, which must be non-empty and of equal length. */
  static from<T>(rows: readonly (readonly T[])[]): Grid<T> {
    if (!Array.isArray(rows) || rows.length === 0) throw mustBe("rows", "an array of one or more rows", rows);
    const columns = Math.max(Array.isArray(rows[0]) ? rows[0].length : 0, 1);
    return new Grid(
      Array.from(rows, (row, index): T[] => {
        if (Array.isArray(row) && row.length === columns) return row.slice();
        throw mustBe(`Row ${index + 1}`, `an array of length ${columns}`, row);
      }),
    );
  }

  /** Returns whether `at` is a position on this grid. */
  contains(at: Position): boolean {
    return isOnBoard(at, this.rows, this.columns);
  }

  /** Returns the value of a cell. Throws `out-of-bounds` for a position that is not on the grid. */
  get(at: Position): T {
    this.check(at);
    return this.cells[at.row][at.column];
  }

  /** Returns a new grid with one cell replaced. */
  with(at: Position, value: T): Grid<T> {
    this.check(at);
    const draft = new Draft(this.cells);
    draft.set(at.row, at.column, value);
    return new Grid(draft.cells);
  }

  /**
   * Returns the positions of the up to eight neighbours of `at`, diagonals included, in reading order. For other
   * shapes, see {@link NeighbourTable}.
   */
  neighbours(at: Position): Position[] {
    this.check(at);
    // A table would add 2 kB to every program that has a grid.
    return directionsOf({}, at.row)
      .map(({ row, column }) => ({ row: at.row + row, column: at.column + column }))
      .filter((next) => this.contains(next));
  }

  /** Returns every position, in reading order. */
  positions(): Position[] {
    return this.cells.flatMap((values, row) => values.map((_, column) => ({ row, column })));
  }

  /** Returns a new grid of the same size, with each value passed through `change`. */
  map<U>(change: (value: T, at: Position) => U): Grid<U> {
    checkType("change", change, "function");
    return new Grid(
      this.cells.map((values, row) => values.map((value, column) => change(value, { row, column }))),
    );
  }

  /** Returns the rows as new, mutable arrays. */
  toArray(): T[][] {
    return this.cells.map((row) => row.slice());
  }

  /** Returns the array of rows, for `JSON.stringify`. {@link Grid.from} turns it back into a grid. */
  toJSON(): T[][] {
    return this.toArray();
  }

  private check(at: Position): void {
    if (this.contains(at)) return;
    throw offBoardError("at", at, this.rows, this.columns, "out-of-bounds");
  }
}

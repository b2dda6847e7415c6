import { checkSide, checkWhole, isOnBoard, mustBe, offBoardError, type Position } from "@digfield/common";
import { checkShape, directionsOf, isSameShape, MOST_NEIGHBOURS, type Shape } from "./shape.ts";

/** The most cells of a table, which takes two bytes for each. */
const MAX_CELLS = 100_000_000;

/** The neighbours of a cell, as offsets from its index. */
interface Pattern {
  /** The offset on each of eight sides, or 0 where there is no neighbour. */
  sides: number[];
  /** The offsets that are not 0, in ascending order. */
  offsets: number[];
}

function patternOf(sides: number[]): Pattern {
  return { sides, offsets: sides.filter((offset) => offset !== 0).sort((a, b) => a - b) };
}

function indexError(cell: unknown, size: number): Error {
  return mustBe("cell", `an index from 0 to ${size - 1}`, cell, "out-of-bounds");
}

/** The pattern of a hole. It has no offsets, but so may a cell's, on a board of one cell or among holes. */
const HOLE = 0;

/** The tables that were built last. They are immutable, so callers can share them, and building one outlasts a deal. */
const recent: NeighbourTable[] = [];
const RECENT_TABLES = 8;

/**
 * The neighbours of every cell of a board, for any {@link Shape}. Neighbours are always mutual. A cell is never its own
 * neighbour, and is listed once even if two offsets reach it.
 *
 * For fast loops, a cell is also an index in reading order: `row * columns + column`.
 *
 * @example
 * ```ts
 * import { NeighbourTable } from "@digfield/grid";
 *
 * const table = NeighbourTable.of(3, 3, { neighbours: "knight" });
 * console.log(table.around({ row: 0, column: 0 })); // [{ row: 1, column: 2 }, { row: 2, column: 1 }]
 * console.log(table.offsets(0)); // [5, 7]
 * ```
 * @category Boards
 */
export class NeighbourTable {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The number of indexes, which is the rows times the columns. */
  readonly size: number;
  /** The number of cells, not counting the holes. */
  readonly cellCount: number;
  /** The shape, frozen and without its defaults. It is `undefined` for an ordinary board. */
  readonly shape: Shape | undefined;
  /** The distinct patterns. Most cells share one, so a large board needs little memory. */
  private readonly patterns = [patternOf(new Array(MOST_NEIGHBOURS).fill(0))];
  /** Each cell's index in `patterns`. */
  private readonly patternAt: Uint16Array;

  private constructor(rows: number, columns: number, shape: Shape | undefined) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.cellCount = this.size - (shape?.holes?.length ?? 0);
    this.shape = shape;
    this.patternAt = new Uint16Array(this.size);
    this.fill(shape ?? {});
    this.cutHoles(shape?.holes ?? []);
  }

  /** Returns the table for a board. Throws `invalid-option`, with the cause, for a shape that it cannot have. */
  static of(rows: number, columns: number, shape?: Shape): NeighbourTable {
    checkSide("rows", rows, MAX_CELLS);
    checkSide("columns", columns, Math.floor(MAX_CELLS / rows));
    const checked = shape === undefined ? undefined : checkShape(shape, rows, columns);
    for (const table of recent)
      if (table.rows === rows && table.columns === columns && isSameShape(table.shape, checked)) return table;
    const table = new NeighbourTable(rows, columns, checked);
    if (recent.unshift(table) > RECENT_TABLES) recent.pop();
    return table;
  }

  /**
   * Returns what to add to a cell's index to reach each of its neighbours, in reading order. A hole has none. For
   * speed, the array is shared, so do not change it.
   */
  offsets(cell: number): readonly number[] {
    return this.patternFor(cell).offsets;
  }

  /**
   * Returns the index of the neighbour on one side of a cell, or -1 if there is none. The sides are numbered from 0 to 7,
   * for use in bit masks. Seen from that neighbour, the cell is on side `7 - side`.
   */
  neighbourOn(cell: number, side: number): number {
    const offset = this.patternFor(cell).sides[checkWhole("side", side, 0, MOST_NEIGHBOURS - 1)];
    return offset === 0 ? -1 : cell + offset;
  }

  /** Returns whether the cell with this index is a hole. */
  isHole(cell: number): boolean {
    return this.patternAt[cell] === HOLE;
  }

  /** Returns whether `at` is on the board, and is not a hole. */
  contains(at: Position): boolean {
    return isOnBoard(at, this.rows, this.columns) && !this.isHole(at.row * this.columns + at.column);
  }

  /** Returns the positions of a cell's neighbours, in reading order. Throws `out-of-bounds` if it is off the board. */
  around(at: Position): Position[] {
    const { rows, columns } = this;
    if (!isOnBoard(at, rows, columns)) throw offBoardError("at", at, rows, columns, "out-of-bounds");
    const cell = at.row * columns + at.column;
    return this.offsets(cell).map((offset) => ({
      row: Math.floor((cell + offset) / columns),
      column: (cell + offset) % columns,
    }));
  }

  private patternFor(cell: number): Pattern {
    const index = typeof cell === "number" ? this.patternAt[cell] : undefined;
    if (index === undefined) throw indexError(cell, this.size);
    return this.patterns[index];
  }

  /** Gives each cell its pattern, as if there were no holes. */
  private fill(shape: Shape): void {
    const { rows, columns, patternAt } = this;
    const byParity = [directionsOf(shape, 0), directionsOf(shape, 1)];
    const known = new Map<string, number>();
    // A pattern depends only on the row's parity, and on which edges each direction crosses. So it is computed only
    // where one of those changes, and is otherwise copied from two rows above or from the left.
    const crossings = (at: number, size: number, axis: keyof Position): string =>
      byParity
        .flat()
        .map((direction) => Math.floor((at + direction[axis]) / size))
        .join();
    const starts: number[] = [];
    for (let column = 0; column < columns; column++)
      if (column === 0 || crossings(column, columns, "column") !== crossings(column - 1, columns, "column"))
        starts.push(column);
    for (let row = 0; row < rows; row++) {
      const first = row * columns;
      if (row >= 2 && crossings(row, rows, "row") === crossings(row - 2, rows, "row")) {
        patternAt.copyWithin(first, first - 2 * columns, first - columns);
        continue;
      }
      for (const column of starts) {
        const sides = this.sidesOf({ row, column }, byParity[row % 2], shape.wrap === true);
        const key = sides.join();
        if (!known.has(key)) known.set(key, this.patterns.push(patternOf(sides)) - 1);
        patternAt.fill(known.get(key) as number, first + column, first + columns);
      }
    }
  }

  private sidesOf(at: Position, directions: Position[], wrap: boolean): number[] {
    const { rows, columns } = this;
    const wrapped = (index: number, size: number): number => (wrap ? ((index % size) + size) % size : index);
    const sides = directions.map(({ row, column }) => {
      const next = { row: wrapped(at.row + row, rows), column: wrapped(at.column + column, columns) };
      return isOnBoard(next, rows, columns)
        ? ((next.row - at.row) * columns + next.column - at.column) | 0
        : 0;
    });
    // Opposite directions are equally far from the ends of the list, so the unused sides go in the middle.
    sides.splice(sides.length / 2, 0, ...new Array<number>(MOST_NEIGHBOURS - sides.length).fill(0));
    // Where several sides reach one cell, the earlier cell keeps the first and the later the last, which are opposites.
    return sides.map((offset, side) =>
      side === (offset > 0 ? sides.indexOf(offset) : sides.lastIndexOf(offset)) ? offset : 0,
    );
  }

  /** Removes the holes from the patterns of their neighbours. */
  private cutHoles(holes: Position[]): void {
    const { patterns, patternAt, columns } = this;
    const cells = holes.map(({ row, column }) => row * columns + column);
    const beside = new Set<number>();
    for (const hole of cells) for (const offset of this.offsets(hole)) beside.add(hole + offset);
    for (const hole of cells) patternAt[hole] = HOLE;
    const known = new Map<number, number>();
    for (const cell of beside) {
      if (this.isHole(cell)) continue;
      const sides = patterns[patternAt[cell]].sides.map((offset) =>
        this.isHole(cell + offset) ? 0 : offset,
      );
      // The key is the old pattern, followed by a bit for each side that still has a neighbour.
      const key = sides.reduce((bits, offset) => 2 * bits + Number(offset !== 0), patternAt[cell]);
      if (!known.has(key)) known.set(key, patterns.push(patternOf(sides)) - 1);
      patternAt[cell] = known.get(key) as number;
    }
  }
}

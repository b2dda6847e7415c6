import {
  checkChoice,
  checkOptions,
  checkRecord,
  checkSide,
  checkWhole,
  copyPosition,
  isOnBoard,
  isRecord,
  mustBe,
  offBoardError,
  seedText,
} from "@digfield/common";
import { DigfieldError, NeighbourTable, type Position, type Seed, type Shape } from "@digfield/grid";
import {
  checkFirstClick,
  checkLevel,
  checkRoom,
  describeBoard,
  type FirstClick,
  type Level,
} from "./classic.ts";
import type { Difficulty, Setup } from "./setup.ts";

/**
 * The difficulties, easiest first.
 * @category Game
 */
export const DIFFICULTIES: readonly Difficulty[] = /* @__PURE__ */ Object.freeze(["easy", "medium", "hard"]);

/**
 * The fewest rows or columns that a field with a difficulty may have.
 * @category Game
 */
export const MIN_SIDE = 4;

/**
 * The most rows or columns that a field with a difficulty may have, and the default for both.
 * @category Game
 */
export const MAX_SIDE = 10;

/** The most rows or columns of a field with its own flag counts. */
export const SIDE_LIMIT = 1000;

/** The percentage of the cells that hold false-flags, and true-flags (T3). */
const SHARES: Record<Difficulty, [number, number]> = { easy: [5, 1], medium: [10, 5], hard: [20, 10] };

/**
 * The options of {@link Field.create}. They take one of three forms, which cannot be mixed.
 *
 * | form | game | example |
 * | --- | --- | --- |
 * | {@link DifficultyOptions} | True/False, 4 to 10 cells a side | `{ rows: 6, columns: 8, difficulty: "hard" }` |
 * | {@link FlagCountOptions} | True/False, up to 1,000 cells a side | `{ rows: 20, falseFlags: 30, trueFlags: 9 }` |
 * | {@link MinesweeperOptions} | Classic Minesweeper | `{ level: "expert" }`, `{ rows: 8, columns: 8, mines: 10 }` |
 * @category Game
 */
export type FieldOptions = DifficultyOptions | FlagCountOptions | MinesweeperOptions;

/**
 * The options that every form of {@link FieldOptions} has.
 * @category Game
 */
export interface BaseFieldOptions {
  /** The number of rows. The default is 10. Leave it out with a `level`. */
  rows?: number;
  /** The number of columns. The default is 10. Leave it out with a `level`. */
  columns?: number;
  /** The same seed and options always deal the same field. The default is a new random seed. */
  seed?: Seed;
  /**
   * A cell that starts revealed. It holds no flag. Nor do its neighbours, if the flags have room elsewhere and
   * `firstClick` is not `safe`. It is part of the deal, so it is not a move and cannot be undone.
   */
  opening?: Position;
  /** Which cells are neighbours, whether the edges wrap, and any holes. The default is the ordinary square grid. */
  shape?: Shape;
}

/**
 * True/False at a difficulty, with 4 to 10 rows and columns.
 * @category Game
 */
export interface DifficultyOptions extends BaseFieldOptions {
  /** Sets both flag counts as a percentage of the cells, not counting holes. The default is `easy`. */
  difficulty?: Difficulty;
  /** @hidden */
  falseFlags?: never;
  /** @hidden */
  trueFlags?: never;
  /** @hidden */
  level?: never;
  /** @hidden */
  mines?: never;
  /** @hidden */
  firstClick?: never;
}

/**
 * True/False with your own numbers of flags, and up to 1,000 rows and columns.
 * @category Game
 */
export interface FlagCountOptions extends BaseFieldOptions {
  /** The number of false-flags. At least one cell must be left without one. */
  falseFlags: number;
  /** The number of true-flags. */
  trueFlags: number;
  /** @hidden */
  difficulty?: never;
  /** @hidden */
  level?: never;
  /** @hidden */
  mines?: never;
  /** @hidden */
  firstClick?: never;
}

/**
 * Classic Minesweeper, with either a `level` ({@link LevelOptions}) or `rows`, `columns` and `mines`
 * ({@link MineCountOptions}). Both also take `firstClick`, `opening` and `seed`.
 * @category Minesweeper
 */
export type MinesweeperOptions = LevelOptions | MineCountOptions;

/**
 * Minesweeper at a standard level.
 * @category Minesweeper
 */
export interface LevelOptions extends BaseFieldOptions {
  /** Sets the rows, the columns and the mines to those in {@link LEVELS}. */
  level: Level;
  /**
   * How the first reveal is protected: a {@link FirstClick}, or `no-guess` for a board that can be won by logic alone.
   * The default is `safe`. With an `opening`, the default is `opening`, and `any` is not allowed.
   */
  firstClick?: FirstClick | "no-guess";
  /** @hidden */
  difficulty?: never;
  /** @hidden */
  falseFlags?: never;
  /** @hidden */
  trueFlags?: never;
  /** @hidden */
  mines?: never;
}

/**
 * Minesweeper on a custom board, with up to 1,000 rows and columns, or 100 if it is `no-guess`.
 * @category Minesweeper
 */
export interface MineCountOptions extends BaseFieldOptions {
  /** The number of mines. At least one cell must be left without one. */
  mines: number;
  /**
   * How the first reveal is protected: a {@link FirstClick}, or `no-guess` for a board that can be won by logic alone.
   * The default is `safe`. With an `opening`, the default is `opening`, and `any` is not allowed.
   */
  firstClick?: FirstClick | "no-guess";
  /** @hidden */
  difficulty?: never;
  /** @hidden */
  falseFlags?: never;
  /** @hidden */
  trueFlags?: never;
  /** @hidden */
  level?: never;
}

/**
 * Returns the centre cell, which safe and no-guess starts reveal: half the rows and half the columns, rounded down.
 * If that is a hole, it returns the nearest cell.
 * @category Game
 */
export function centre(
  size: {
    /** The default is 10. */
    rows?: number;
    /** The default is 10. */
    columns?: number;
    /** The board's shape, for its holes. */
    shape?: Shape;
  } = {},
): Position {
  checkRecord("The size", size);
  const { rows = MAX_SIDE, columns = MAX_SIDE } = size;
  checkWhole("rows", rows, 1);
  checkWhole("columns", columns, 1);
  const middle = { row: Math.floor(rows / 2), column: Math.floor(columns / 2) };
  return size.shape === undefined
    ? middle
    : nearestCell(NeighbourTable.of(rows, columns, size.shape), middle);
}

/** Returns `at` if it is a cell, and otherwise the cell nearest to that hole. Of equals, it returns the first. */
export function nearestCell(table: NeighbourTable, at: Position): Position {
  if (table.contains(at)) return at;
  let nearest = at;
  let least = Number.POSITIVE_INFINITY;
  for (let row = 0; row < table.rows; row++) {
    for (let column = 0; column < table.columns; column++) {
      const distance = (row - at.row) ** 2 + (column - at.column) ** 2;
      if (distance >= least || table.isHole(row * table.columns + column)) continue;
      nearest = { row, column };
      least = distance;
    }
  }
  return nearest;
}

export const OPTIONS = [
  "rows",
  "columns",
  "difficulty",
  "falseFlags",
  "trueFlags",
  "seed",
  "opening",
  "level",
  "mines",
  "firstClick",
  "shape",
];

/** Checks options and fills in their defaults. */
export function setupFrom(options: FieldOptions): Setup {
  if (isRecord(options) && "grade" in options) {
    throw new DigfieldError("invalid-option", "For a board of a grade, call the solver's createNoGuess.");
  }
  checkOptions(options, OPTIONS);
  if (options.level !== undefined || options.mines !== undefined) return classicSetup(options);
  checkLeftOut(options, ["firstClick"], "without a level or mines");
  const { rows = MAX_SIDE, columns = MAX_SIDE, difficulty: chosen } = options;
  const hasCounts = options.falseFlags !== undefined || options.trueFlags !== undefined;
  if (hasCounts) checkLeftOut(options, ["difficulty"], "beside flag counts");
  const difficulty = hasCounts
    ? null
    : checkChoice("difficulty", chosen === undefined ? "easy" : chosen, DIFFICULTIES);
  if (difficulty) {
    checkWhole("rows", rows, MIN_SIDE, MAX_SIDE);
    checkWhole("columns", columns, MIN_SIDE, MAX_SIDE);
  }
  const table = tableOf(rows, columns, options.shape);
  const cells = table.cellCount;
  const [falseFlags, trueFlags] = difficulty
    ? flagCounts(cells, difficulty)
    : [checkWhole("falseFlags", options.falseFlags, 0), checkWhole("trueFlags", options.trueFlags, 0)];
  const opening = checkOpening(options.opening, table);
  if (falseFlags === cells || falseFlags + trueFlags > cells - (opening ? 1 : 0)) {
    const request = `${falseFlags} false-flags and ${trueFlags} true-flags cannot fit on ${describeBoard(table)}`;
    const spare = opening ? "the opening must stay empty" : "one must be free of a false-flag";
    throw new DigfieldError("cannot-fit", `${request}: there are ${cells} cells, and ${spare}.`);
  }
  return { rows, columns, table, difficulty, falseFlags, trueFlags, seed: seedText(options.seed), opening };
}

function tableOf(rows: number, columns: number, shape: Shape | undefined): NeighbourTable {
  return NeighbourTable.of(
    checkSide("rows", rows, SIDE_LIMIT),
    checkSide("columns", columns, SIDE_LIMIT),
    shape,
  );
}

function classicSetup(options: FieldOptions): Setup {
  const { level } = options;
  checkLeftOut(options, ["difficulty", "falseFlags", "trueFlags"], "beside a level or mines");
  if (level !== undefined) checkLeftOut(options, ["rows", "columns", "mines"], "beside a level");
  const { rows = MAX_SIDE, columns = MAX_SIDE, mines } = level === undefined ? options : checkLevel(level);
  const table = tableOf(rows, columns, options.shape);
  const falseFlags = checkWhole("mines", mines, 0);
  checkRoom(table, falseFlags);
  const opening = checkOpening(options.opening, table);
  const firstClick = checkFirstClick(options.firstClick, opening !== undefined);
  const seed = seedText(options.seed);
  return {
    rows,
    columns,
    table,
    difficulty: null,
    falseFlags,
    trueFlags: 0,
    seed,
    opening,
    classic: true,
    firstClick,
  };
}

function checkLeftOut(options: FieldOptions, names: (keyof FieldOptions)[], when: string): void {
  for (const name of names)
    if (options[name] !== undefined) throw mustBe(name, `left out ${when}`, options[name]);
}

/** Returns the numbers of false-flags and true-flags among this many cells at a difficulty (T3). */
export function flagCounts(cells: number, difficulty: Difficulty): [number, number] {
  const count = (percent: number): number => Math.max(Math.floor((cells * percent) / 100), 1);
  return [count(SHARES[difficulty][0]), count(SHARES[difficulty][1])];
}

/** Validates an optional cell, and returns a copy of its position. */
export function checkOpening(
  opening: unknown,
  table: NeighbourTable,
  name = "opening",
): Position | undefined {
  if (opening === undefined) return undefined;
  const { rows, columns } = table;
  if (!isOnBoard(opening, rows, columns)) throw offBoardError(name, opening, rows, columns);
  if (!table.contains(opening)) throw mustBe(name, "a cell, and not a hole", opening);
  return copyPosition(opening);
}

import {
  checkCells,
  checkChoice,
  checkSide,
  checkWhole,
  copyPosition,
  describePosition,
  isRecord,
  mustBe,
} from "@digfield/common";
import { DigfieldError, NeighbourTable, type Shape } from "@digfield/grid";
import type { Cell } from "./cell.ts";
import { DIFFICULTIES, SIDE_LIMIT } from "./options.ts";
import type { Difficulty } from "./setup.ts";

/**
 * One cell, as the player sees it.
 * @category Views
 */
export type CellView =
  | {
      /** Not yet revealed. */
      kind: "hidden";
      /** Whether the player has marked it as a false-flag. This is Minesweeper's flag. */
      marked: boolean;
    }
  | {
      /** A revealed cell with no flag, which shows a clue. */
      kind: "empty";
      /** How many of its neighbours hold a false-flag. This is the number that Minesweeper shows. */
      falseNearby: number;
      /** How many of its neighbours hold a true-flag, found or not. */
      trueNearby: number;
    }
  | {
      /** Treasure that has been found. */
      kind: "true-flag";
    }
  | {
      /** The false-flag or mine that was revealed, and lost the game. The others stay `hidden`. */
      kind: "false-flag";
    }
  | {
      /** No cell. Only a board whose shape has holes has this kind. */
      kind: "hole";
    };

/**
 * Everything that the player can see, as plain JSON.
 * @category Views
 */
export interface FieldView {
  /** The number of rows. */
  rows: number;
  /** The number of columns. */
  columns: number;
  /** The difficulty, or `null` for a field with its own flag counts. */
  difficulty: Difficulty | null;
  /** The total number of false-flags, or of mines in Minesweeper. */
  falseFlags: number;
  /** The number of true-flags that were dealt. */
  trueFlags: number;
  /** Set in Minesweeper, where `falseFlags` is the number of mines and `trueFlags` is 0. */
  classic?: true;
  /**
   * How the first reveal is protected. It is present only until that reveal is made, and meanwhile every cell is safe.
   */
  firstClick?: "safe" | "opening" | "no-guess";
  /**
   * Set if the board was dealt to be won by logic alone. Such a deal favours some layouts, so a cell's odds are then a
   * fraction of the layouts that fit, and not a true probability.
   */
  noGuess?: true;
  /** The board's shape, without its defaults. It is absent on the ordinary square grid. */
  shape?: Shape;
  /** Whether the game is in progress, won or lost. */
  status: "playing" | "won" | "lost";
  /** The cells, as `cells[row][column]`. */
  cells: CellView[][];
}

/** The flag totals of a game, and the settings that go with them. */
export type FieldTotals = Pick<FieldView, "difficulty" | "falseFlags" | "trueFlags" | "classic">;

/** Returns the totals of a classic game with this many mines. */
export function classicTotals(mines: number): FieldTotals {
  return { difficulty: null, falseFlags: mines, trueFlags: 0, classic: true };
}

const PROTECTIONS = ["safe", "opening", "no-guess"] as const;

/**
 * The counters of a game in progress.
 * @category Views
 */
export interface Tally {
  /** The cells not yet revealed, marked or not. */
  hidden: number;
  /** The player's marks. Minesweeper's mine counter is the view's `falseFlags` minus this. */
  marks: number;
  /** The true-flags that have been revealed. */
  trueFound: number;
  /** The false-flags that have been revealed. */
  falseFound: number;
}

/**
 * Counts a view's hidden cells, marks and revealed flags.
 * @category Views
 */
export function tally(view: Pick<FieldView, "cells">): Tally {
  const code = "invalid-view";
  if (!Array.isArray(view?.cells)) throw mustBe("A view", "what field.view() returns", view, code);
  const counts: Tally = { hidden: 0, marks: 0, trueFound: 0, falseFound: 0 };
  for (const row of view.cells) {
    if (!Array.isArray(row)) throw mustBe("Each row of a view", "an array of cells", row, code);
    for (const cell of row) {
      const kind = cell?.kind;
      if (kind === "hidden") {
        counts.hidden++;
        if (cell.marked) counts.marks++;
      } else if (kind === "true-flag") counts.trueFound++;
      else if (kind === "false-flag") counts.falseFound++;
      else if (kind !== "empty" && kind !== "hole")
        throw mustBe("Each cell of a view", "a cell of this game", cell, code);
    }
  }
  return counts;
}

/** Returns the view of a game that shows these cells, or `undefined` if they have no room for its flags. */
export function viewFromCells(
  cells: CellView[][],
  totals: FieldTotals,
  shape?: Shape,
): FieldView | undefined {
  const [rows, columns] = [cells.length, cells[0].length];
  const { difficulty, falseFlags, trueFlags, classic } = totals;
  const { hidden, falseFound, trueFound } = tally({ cells });
  const [falseLeft, trueLeft] = [falseFlags - falseFound, trueFlags - trueFound];
  if (falseLeft < 0 || trueLeft < 0 || hidden < falseLeft + trueLeft) return undefined;
  const status = falseFound > 0 ? "lost" : hidden === falseFlags ? "won" : "playing";
  return {
    rows,
    columns,
    difficulty,
    falseFlags,
    trueFlags,
    status,
    cells,
    ...(classic && { classic }),
    ...(shape && { shape: copyShape(shape) }),
  };
}

/** Returns a copy of a table's frozen shape, for a view or a save, which belong to the caller. */
export function copyShape({ neighbours, wrap, holes }: Shape): Shape {
  return {
    ...(neighbours && {
      neighbours: typeof neighbours === "string" ? neighbours : neighbours.map(copyPosition),
    }),
    ...(wrap && { wrap }),
    ...(holes && { holes: holes.map(copyPosition) }),
  };
}

/** Returns what the player sees of a row. Only the mark of a hidden cell is read. It shows a hole as hidden. */
export function viewOfRow(cells: Cell[]): CellView[] {
  const seen = new Array<CellView>(cells.length);
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column];
    if (!cell.revealed) seen[column] = { kind: "hidden", marked: cell.marked };
    else if (cell.content !== "empty") seen[column] = { kind: cell.content };
    else seen[column] = { kind: "empty", falseNearby: cell.falseNearby, trueNearby: cell.trueNearby };
  }
  return seen;
}

/** Returns a view's table of neighbours. Throws `invalid-view` for a value that is not a view. */
export function checkView(view: FieldView): NeighbourTable {
  checkSettings(view, SIDE_LIMIT, "");
  checkCells(view.cells, view.rows, view.columns, isCellView);
  const table = tableOfView(view);
  for (const [row, cells] of view.cells.entries())
    for (const [column, cell] of cells.entries()) if (cell.kind === "hole") checkHole(table, row, column);
  return table;
}

/**
 * Returns the table of neighbours of a view whose size and rows are already checked. Throws `invalid-view` if its shape
 * is not valid, or has a hole that its cells lack. {@link checkHole} checks the converse.
 */
export function tableOfView({ rows, columns, shape, cells }: FieldView): NeighbourTable {
  try {
    const table = NeighbourTable.of(rows, columns, shape);
    const filled = table.shape?.holes?.find(({ row, column }) => cells[row][column]?.kind !== "hole");
    if (!filled) return table;
    throw mustBe(
      `The cell in ${describePosition(filled)}`,
      "a hole, as in the shape",
      cells[filled.row][filled.column],
    );
  } catch (error) {
    throw error instanceof DigfieldError ? new DigfieldError("invalid-view", error.message) : error;
  }
}

/** Throws `invalid-view` unless a cell that a view shows as a hole is one in its shape. */
export function checkHole(table: NeighbourTable, row: number, column: number): void {
  if (table.isHole(row * table.columns + column)) return;
  throw new DigfieldError(
    "invalid-view",
    `The cell in ${describePosition({ row, column })} is a hole, but the view's shape has none there.`,
  );
}

/**
 * Validates everything in a view but its cells. `limit` is the longest side, and `whose` prefixes the error about it.
 */
export function checkSettings(view: FieldView, limit: number, whose: string): void {
  const code = "invalid-view";
  if (!isRecord(view) || !("cells" in view)) throw mustBe("A view", "what field.view() returns", view, code);
  checkSide(`${whose}rows`, view.rows, limit, code);
  checkSide(`${whose}columns`, view.columns, limit, code);
  checkWhole("falseFlags", view.falseFlags, 0, undefined, code);
  checkWhole("trueFlags", view.trueFlags, 0, undefined, code);
  if (view.difficulty != null) checkChoice("difficulty", view.difficulty, DIFFICULTIES, code);
  if (view.classic && view.trueFlags > 0)
    throw mustBe("trueFlags", "0 in a classic view", view.trueFlags, code);
  if (view.firstClick === undefined) return;
  checkChoice("firstClick", view.firstClick, PROTECTIONS, code);
  if (!view.classic) throw mustBe("firstClick", "left out unless the view is classic", view.firstClick, code);
}

/** Whether a value is one cell of a view. */
export function isCellView(value: unknown): boolean {
  const cell = value as CellView | null | undefined;
  if (cell?.kind === "hidden") return true;
  if (cell?.kind === "empty") return isCount(cell.falseNearby) && isCount(cell.trueNearby);
  return cell?.kind === "true-flag" || cell?.kind === "false-flag" || cell?.kind === "hole";
}

/** Whether a value can be one of the numbers of a clue. */
export function isCount(count: number): boolean {
  return Number.isInteger(count) && count >= 0 && count <= 8;
}

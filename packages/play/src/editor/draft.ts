// A position as it is being edited. Unlike a view, it may break the game's rules.
import type { Line } from "@digfield/bonedig";
import type { Position, Shape } from "@digfield/grid";
import type { GameName } from "../options.ts";

/**
 * What a cell of an {@link Editor} shows.
 *
 * | game | values, besides `hidden` |
 * | --- | --- |
 * | Minesweeper | `flag`, a number from 0 to 8, `mine` for one that is showing, and `hole` |
 * | True/False | `flag`, a pair such as `2/1`, `treasure`, `mine` for a false-flag that is showing, and `hole` |
 * | Battleship | `miss`, `hit` and `sunk` |
 * | BoneDig | `miss` for an empty cell, and `hit` for a bone |
 * @category Editing
 */
export type EditorCell =
  "hidden" | "flag" | "mine" | "treasure" | "hole" | "miss" | "hit" | "sunk" | number | `${number}/${number}`;

/**
 * The size and the totals of a position. Each game has only some of them.
 * @category Editing
 */
export interface EditorSettings {
  /** The number of rows, from 1 to 100. Battleship and BoneDig are square, so there it sets the columns too. */
  rows: number;
  /** The number of columns, from 1 to 100. */
  columns: number;
  /** The total of mines, or of false-flags in True/False. It is `null` while it is not known. */
  mines?: number | null;
  /** True/False: the total of true-flags, found or not. */
  treasures?: number;
  /** Battleship and BoneDig: the length of each ship or line, sunk or not. */
  lines?: readonly number[];
  /** Battleship and BoneDig: whether those may touch. */
  touching?: boolean;
}

export interface Draft {
  game: GameName;
  settings: EditorSettings;
  cells: readonly (readonly EditorCell[])[];
  /** The neighbours and the wrapping. The holes are in `cells`. */
  shape?: Omit<Shape, "holes">;
  /** How the `sunk` cells divide into ships, which the cells alone do not say where ships touch. */
  ships: readonly Line[];
  /** In reading order. */
  unsure: readonly Position[];
  /** A number that look-alike cells share. A cell has none once it is set by itself. */
  groups?: readonly (readonly (number | undefined)[])[];
}

/** The most rows or columns that the solvers take. */
export const MAX_SIDE = 100;

export function isYard(game: GameName): boolean {
  return game === "battleship" || game === "bonedig";
}

/** Whether a game has this kind of cell. */
export function isCellOf(game: GameName, cell: unknown): cell is EditorCell {
  if (cell === "hidden") return true;
  if (isYard(game)) return cell === "miss" || cell === "hit" || (cell === "sunk" && game === "battleship");
  if (cell === "flag" || cell === "mine" || cell === "hole") return true;
  if (game === "minesweeper") return typeof cell === "number" && /^[0-8]$/.test(String(cell));
  return cell === "treasure" || (typeof cell === "string" && /^[0-8]\/[0-8]$/.test(cell));
}

/** Returns a test for whether a cell is one of these. */
export function among(cells: readonly Position[]): (at: Position) => boolean {
  const keys = new Set(cells.map(({ row, column }) => row * MAX_SIDE + column));
  return ({ row, column }) => keys.has(row * MAX_SIDE + column);
}

/** Returns a copy of a grid with one value in some cells. The other rows are shared, so undo history stays small. */
export function filled<Value>(
  grid: readonly (readonly Value[])[],
  cells: readonly Position[],
  value: Value,
): (readonly Value[])[] {
  const copy = [...grid];
  for (const { row, column } of cells) copy[row] = Object.freeze(copy[row].with(column, value));
  return copy;
}

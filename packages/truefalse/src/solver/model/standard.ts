import type { NeighbourTable } from "@digfield/grid";
import { LEVELS } from "../../classic.ts";
import type { Setup } from "../../setup.ts";
import type { FieldView } from "../../view.ts";

/** The settings that decide a board's work limits. */
export type BoardSettings = Pick<Setup, "table" | "difficulty" | "falseFlags" | "classic">;

/** Returns the settings of a view, given its table of neighbours. */
export function settingsOf(
  { difficulty, falseFlags, classic }: FieldView,
  table: NeighbourTable,
): BoardSettings {
  return { table, difficulty, falseFlags, classic };
}

/**
 * Whether a board is an ordinary square grid with a difficulty, or with the size and mines of a Minesweeper level. Such
 * boards are small and well measured, so they are exempt from the limits that keep calls on a custom board fast.
 */
export function isStandard(board: BoardSettings): boolean {
  return !board.table.shape && hasStandardCounts(board);
}

/** Whether a board has a difficulty, or the size and mines of a Minesweeper level, whatever its shape. */
export function hasStandardCounts({ table, difficulty, falseFlags, classic }: BoardSettings): boolean {
  if (!classic) return Boolean(difficulty);
  return Object.values(LEVELS).some(
    (level) => level.rows === table.rows && level.columns === table.columns && level.mines === falseFlags,
  );
}

/** Returns `steps` for a custom board, and `Infinity` for a standard one. */
export function customBound(board: BoardSettings, steps: number): number {
  return isStandard(board) ? Number.POSITIVE_INFINITY : steps;
}

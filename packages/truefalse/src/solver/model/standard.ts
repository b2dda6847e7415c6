import { LEVELS } from "../../classic.ts";
import type { Setup } from "../../setup.ts";

/** The settings of a setup, or of a view with its table of neighbours. */
export type BoardSettings = Pick<Setup, "table" | "difficulty" | "falseFlags" | "classic">;

/**
 * Whether a board is an ordinary square grid with a difficulty, or with the size and mines of a Minesweeper level. Such
 * boards are small and well measured, so they are exempt from the limits that keep calls on a custom board fast.
 */
export function isStandard({ table, difficulty, falseFlags, classic }: BoardSettings): boolean {
  if (table.shape) return false;
  if (!classic) return Boolean(difficulty);
  return Object.values(LEVELS).some(
    (level) => level.rows === table.rows && level.columns === table.columns && level.mines === falseFlags,
  );
}

/** Returns `steps` for a custom board, and `Infinity` for a standard one. */
export function customBound(board: BoardSettings, steps: number): number {
  return isStandard(board) ? Number.POSITIVE_INFINITY : steps;
}

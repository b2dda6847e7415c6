import { LEVELS } from "../../classic.ts";
import type { FieldView } from "../../view.ts";

/** The settings that a view and a setup have in common. */
export type BoardSettings = Pick<FieldView, "rows" | "columns" | "difficulty" | "falseFlags" | "classic">;

/**
 * Whether a board has a difficulty, or the size and mines of a Minesweeper level. Such boards are small and well
 * measured, so they are exempt from the limits that keep calls on a custom board fast.
 */
export function isStandard({ rows, columns, difficulty, falseFlags, classic }: BoardSettings): boolean {
  if (!classic) return Boolean(difficulty);
  return Object.values(LEVELS).some(
    (level) => level.rows === rows && level.columns === columns && level.mines === falseFlags,
  );
}

/** Returns `steps` for a custom board, and `Infinity` for a standard one. */
export function customBound(board: BoardSettings, steps: number): number {
  return isStandard(board) ? Number.POSITIVE_INFINITY : steps;
}

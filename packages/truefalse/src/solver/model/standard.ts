import { LEVELS } from "../../classic.ts";
import type { FieldView } from "../../view.ts";

/** What a view and a setup both say of a board. */
export type BoardSettings = Pick<FieldView, "rows" | "columns" | "difficulty" | "falseFlags" | "classic">;

/**
 * Whether a board is at a difficulty, or has the size and mines of a level. Such boards are small and well measured,
 * so their answers are never cut short by the bounds that keep a custom board's calls quick.
 */
export function isStandard({ rows, columns, difficulty, falseFlags, classic }: BoardSettings): boolean {
  if (!classic) return Boolean(difficulty);
  return Object.values(LEVELS).some(
    (level) => level.rows === rows && level.columns === columns && level.mines === falseFlags,
  );
}

/** A bound of so many steps on a custom board, and none on a standard one. */
export function customBound(board: BoardSettings, steps: number): number {
  return isStandard(board) ? Number.POSITIVE_INFINITY : steps;
}

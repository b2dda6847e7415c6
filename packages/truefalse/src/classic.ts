// The options of classic Minesweeper (M1 to M3).

import { checkChoice, mustBe, pluralize } from "@digfield/common";
import { DigfieldError, type NeighbourTable } from "@digfield/grid";

/**
 * A standard Minesweeper level, which sets the size and the number of mines.
 * @category Minesweeper
 */
export type Level = "beginner" | "intermediate" | "expert";

/**
 * How the first reveal is protected. With `any` it can hit a mine. With `safe` it cannot. With `opening` its neighbours
 * are free of mines too, if the board has room.
 * @category Minesweeper
 */
export type FirstClick = "any" | "safe" | "opening";

/**
 * The size and the mines of each level, easiest first.
 * @category Minesweeper
 */
export const LEVELS: Readonly<
  Record<
    Level,
    {
      /** The number of rows. */
      readonly rows: number;
      /** The number of columns. */
      readonly columns: number;
      /** The number of mines. */
      readonly mines: number;
    }
  >
> = /* @__PURE__ */ Object.freeze({
  beginner: /* @__PURE__ */ Object.freeze({ rows: 9, columns: 9, mines: 10 }),
  intermediate: /* @__PURE__ */ Object.freeze({ rows: 16, columns: 16, mines: 40 }),
  expert: /* @__PURE__ */ Object.freeze({ rows: 16, columns: 30, mines: 99 }),
});

export const FIRST_CLICKS = ["any", "safe", "opening", "no-guess"] as const;

/** Validates a level, and returns its size and number of mines. */
export function checkLevel(level: unknown): (typeof LEVELS)[Level] {
  return LEVELS[checkChoice("level", level, Object.keys(LEVELS) as Level[])];
}

/**
 * Validates `firstClick` and applies its default. An opening is revealed by the deal itself, so it must be protected.
 */
export function checkFirstClick(firstClick: unknown, hasOpening: boolean): FirstClick | "no-guess" {
  if (firstClick === undefined) return hasOpening ? "opening" : "safe";
  if (hasOpening && firstClick === "any")
    throw mustBe("firstClick", '"safe" or "opening" where there is an opening', firstClick);
  return checkChoice("firstClick", firstClick, FIRST_CLICKS);
}

/** Throws `cannot-fit` if the mines would leave no safe cell. */
export function checkRoom(table: NeighbourTable, mines: number): void {
  const most = table.cellCount - 1;
  if (mines <= most) return;
  throw new DigfieldError(
    "cannot-fit",
    `Too many mines: ${pluralize(mines, "mine")} cannot fit on ${describeBoard(table)}. One cell must stay free, so the most is ${most}.`,
  );
}

/** Returns a board's size for an error, such as "9 by 9 less 4 holes". */
export function describeBoard({ rows, columns, size, cellCount }: NeighbourTable): string {
  return `${rows} by ${columns}${cellCount < size ? ` less ${pluralize(size - cellCount, "hole")}` : ""}`;
}

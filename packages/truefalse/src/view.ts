import { checkCells, checkChoice, checkSide, checkWhole, isRecord, mustBe } from "@digfield/common";
import type { Cell } from "./cell.ts";
import { DIFFICULTIES, type Difficulty, SIDE_LIMIT } from "./options.ts";

/**
 * One cell, as the player sees it.
 * @category Views
 */
export type CellView =
  | {
      /** Not yet revealed. */
      kind: "hidden";
      /** Whether the player has marked it as a false-flag. */
      marked: boolean;
    }
  | {
      /** A clue. */
      kind: "empty";
      /** How many of its neighbours hold a false-flag. */
      falseNearby: number;
      /** How many of its neighbours hold a true-flag, found or not. */
      trueNearby: number;
    }
  | {
      /** Treasure that has been found. */
      kind: "true-flag";
    }
  | {
      /** A false-flag that was revealed, and lost the game. */
      kind: "false-flag";
    };

/**
 * All that the player knows, as plain JSON.
 * @category Views
 */
export interface FieldView {
  /** The number of rows. */
  rows: number;
  /** The number of columns. */
  columns: number;
  /** The difficulty, or `null` for a field with its own flag counts. */
  difficulty: Difficulty | null;
  /** The number of false-flags that were dealt. */
  falseFlags: number;
  /** The number of true-flags that were dealt. */
  trueFlags: number;
  /** Only in Minesweeper, where `falseFlags` is the mines and `trueFlags` is 0. */
  classic?: true;
  /** How the first reveal is protected, until it is made. While this is set, no cell has any risk. */
  firstClick?: "safe" | "opening" | "no-guess";
  /**
   * Set if the board was dealt so that proof alone wins it. Such a deal favours some layouts, so the odds are then the
   * share of the layouts that fit, and not a chance.
   */
  noGuess?: true;
  /** How the game stands. */
  status: "playing" | "won" | "lost";
  /** The cells, as `cells[row][column]`. */
  cells: CellView[][];
}

const PROTECTIONS = ["safe", "opening", "no-guess"] as const;

/**
 * The counters of a game in progress.
 * @category Views
 */
export interface Tally {
  /** The cells not yet revealed, marked or not. */
  hidden: number;
  /** The player's marks. */
  marks: number;
  /** The true-flags that have been revealed. */
  trueFound: number;
  /** The false-flags that have been revealed. */
  falseFound: number;
}

/**
 * Counts what a view shows.
 * @category Views
 */
export function tally(view: Pick<FieldView, "cells">): Tally {
  const code = "invalid-view";
  if (!Array.isArray(view?.cells)) throw mustBe("A view", "what field.view() gives", view, code);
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
      else if (kind !== "empty") throw mustBe("Each cell of a view", "a cell of this game", cell, code);
    }
  }
  return counts;
}

/** What the player sees of a row. Nothing but its mark is read from a hidden cell. */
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

/** Refuses a value that is not a view. */
export function checkView(view: FieldView): void {
  checkSettings(view, SIDE_LIMIT, "");
  checkCells(view.cells, view.rows, view.columns, isCellView);
}

/** Checks all of a view but its cells. It may have up to `limit` rows and columns, and `whose` says whose limit that is. */
export function checkSettings(view: FieldView, limit: number, whose: string): void {
  const code = "invalid-view";
  if (!isRecord(view) || !("cells" in view)) throw mustBe("A view", "what field.view() gives", view, code);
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
  return cell?.kind === "true-flag" || cell?.kind === "false-flag";
}

function isCount(count: number): boolean {
  return Number.isInteger(count) && count >= 0 && count <= 8;
}

// Turns the cells that a file shows into a position, or with a plan of the mines into a game.

import { counted } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { type Deal, hiddenCells } from "../../layout.ts";
import { type CellView, type FieldView, tally } from "../../view.ts";
import type { Fault } from "./plan.ts";

/** The cell that a digit stands for, or else a hidden one. */
export function cellOf(character: string, marked: boolean): CellView {
  if (character < "0" || character > "8") return { kind: "hidden", marked };
  return { kind: "empty", falseNearby: Number(character), trueNearby: 0 };
}

/** The view of a classic game that shows these cells. */
export function viewOf(cells: CellView[][], mines: number, fault: Fault): FieldView {
  const [rows, columns] = [cells.length, cells[0].length];
  const { hidden, falseFound } = tally({ cells });
  if (mines >= rows * columns || mines > hidden + falseFound || mines < falseFound) {
    const board = `a board of ${counted(rows * columns, "cell")} with ${hidden} hidden`;
    throw fault(`${board} cannot hold the ${counted(mines, "mine")} in its header.`, "impossible-board");
  }
  const status = falseFound > 0 ? "lost" : hidden === mines ? "won" : "playing";
  return { rows, columns, difficulty: null, falseFlags: mines, trueFlags: 0, status, cells, classic: true };
}

/** The first cell that shows something other than what the game holds there. */
export function firstClash({ layout, setup }: Deal, cells: CellView[][]): Position | undefined {
  for (const [row, truths] of hiddenCells(layout, setup).entries()) {
    const column = truths.findIndex(({ content, falseNearby }, index) => {
      const cell = cells[row][index];
      if (cell.kind === "hidden") return false;
      return cell.kind !== content || (cell.kind === "empty" && cell.falseNearby !== falseNearby);
    });
    if (column >= 0) return { row, column };
  }
  return undefined;
}

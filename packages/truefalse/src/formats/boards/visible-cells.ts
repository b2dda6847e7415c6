// The cells that a file shows to the player.

import { pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { hiddenCells } from "../../layout.ts";
import type { Deal } from "../../setup.ts";
import { type CellView, classicTotals, type FieldView, tally, viewFromCells } from "../../view.ts";
import type { ErrorFactory } from "./mine-map.ts";

/** Returns the clue for a digit, and a hidden cell for any other character. */
export function cellOf(character: string, marked: boolean): CellView {
  if (character < "0" || character > "8") return { kind: "hidden", marked };
  return { kind: "empty", falseNearby: Number(character), trueNearby: 0 };
}

/** Returns the view of a classic game that shows these cells. Throws if they have no room for the mines. */
export function positionOf(cells: CellView[][], mines: number, formatError: ErrorFactory): FieldView {
  const area = cells.length * cells[0].length;
  const view = mines < area && viewFromCells(cells, classicTotals(mines));
  if (view) return view;
  const board = `a board of ${pluralize(area, "cell")} with ${tally({ cells }).hidden} hidden`;
  throw formatError(
    `${board} cannot hold the ${pluralize(mines, "mine")} in its header.`,
    "impossible-board",
  );
}

/** Returns the first revealed cell that disagrees with the deal, if there is one. */
export function firstMismatch({ layout, setup }: Deal, cells: CellView[][]): Position | undefined {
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

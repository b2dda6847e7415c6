// Turns the cells that a file shows into a position, or with a plan of the mines into a game.

import { counted } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { Field } from "../../field.ts";
import { boardOf, parseLayout } from "../../layout.ts";
import { type MoveKind, Play } from "../../rules.ts";
import { type PlayedMove, saveOf } from "../../save.ts";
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
export function firstClash(game: Field, cells: CellView[][]): Position | undefined {
  for (const [row, truths] of game.solution().toArray().entries()) {
    const column = truths.findIndex(({ content, falseNearby }, index) => {
      const cell = cells[row][index];
      if (cell.kind === "hidden") return false;
      return cell.kind !== content || (cell.kind === "empty" && cell.falseNearby !== falseNearby);
    });
    if (column >= 0) return { row, column };
  }
  return undefined;
}

/**
 * Plays a new game until it shows these cells, which must not clash with it. A file does not say which moves were
 * made, so these are just some that get there. It gives nothing for a game that only a chord could have ended so.
 */
export function playedTo(game: Field, cells: CellView[][]): Field | undefined {
  const { layout, setup } = parseLayout(game.save().layout, true);
  const safeLeft = setup.rows * setup.columns - setup.falseFlags;
  const play = new Play({ cells: boardOf(layout, setup), safeLeft, lost: false }, setup);
  const moves: PlayedMove[] = [];
  const makeAll = (kind: MoveKind, isDue: (cell: CellView, at: Position) => boolean): boolean =>
    cells.every((line, row) =>
      line.every((cell, column) => {
        const position = { row, column };
        if (play.cells[row][column].revealed || !isDue(cell, position)) return true;
        moves.push({ kind, position });
        return typeof play.move(kind, position) !== "string";
      }),
    );
  // A hidden cell beside a 0 had a flag when the spread went by.
  const wasSpared = (cell: CellView, { row, column }: Position): boolean =>
    cell.kind === "hidden" &&
    !cell.marked &&
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => isZero(cells[row + down]?.[column + across])));
  const arrived =
    makeAll("mark", (cell, at) => (cell.kind === "hidden" && cell.marked) || wasSpared(cell, at)) &&
    makeAll("reveal", isZero) &&
    makeAll("reveal", (cell) => cell.kind === "empty") &&
    makeAll("mark", wasSpared) &&
    makeAll("reveal", (cell) => cell.kind === "false-flag");
  return arrived ? Field.load(saveOf({ ...setup, given: moves }, play.cells, moves)) : undefined;
}

function isZero(cell: CellView | undefined): boolean {
  return cell?.kind === "empty" && cell.falseNearby === 0;
}

// Where a replay's mines lie, as the rows that a classic field is made from.
import { counted } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { FALSE_FLAG } from "../../cell.ts";
import { buildDeal, type Deal } from "../../layout.ts";
import type { Bytes, Source } from "./source.ts";

/** What a header says of the board. */
export interface Size {
  rows: number;
  columns: number;
  mines: number;
}

/** Refuses a board that no game can be played on. */
export function checkSize(source: Source, { rows, columns, mines }: Size): void {
  if (mines < rows * columns) return;
  throw source.fault(
    `a board of ${rows} by ${columns} has no room for ${counted(mines, "mine")} and a safe cell`,
  );
}

/** The rows of a board, which must hold as many mines as its header says. */
export function dealFromMines(
  source: Source,
  size: Size,
  isMine: (row: number, column: number) => boolean,
): Deal {
  const deal = buildDeal(size, true, (row, column) => (isMine(row, column) ? FALSE_FLAG : 0));
  const found = deal.setup.falseFlags;
  if (found !== size.mines) {
    throw source.fault(`the board has ${counted(found, "mine")}, but the header says ${size.mines}`);
  }
  return deal;
}

/** Reads a list of mines, of two bytes each. */
export function readMines(bytes: Bytes, size: Size, next: () => Position): Deal {
  checkSize(bytes, size);
  bytes.part = "mines";
  bytes.need(2 * size.mines);
  const mines = new Set<number>();
  for (let mine = 1; mine <= size.mines; mine++) {
    const { row, column } = next();
    if (row < 0 || column < 0 || row >= size.rows || column >= size.columns) {
      throw bytes.fault(`mine ${mine} is off the board`);
    }
    if (mines.has(row * size.columns + column)) throw bytes.fault(`mine ${mine} is on top of another`);
    mines.add(row * size.columns + column);
  }
  return dealFromMines(bytes, size, (row, column) => mines.has(row * size.columns + column));
}

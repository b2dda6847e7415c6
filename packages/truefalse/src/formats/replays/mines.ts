// Reads and validates the mines of a replay.

import { pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { NeighbourTable } from "@digfield/grid";
import { FALSE_FLAG } from "../../cell.ts";
import { buildDeal } from "../../layout.ts";
import type { Deal } from "../../setup.ts";
import type { ByteReader, ReplayReader } from "./reader.ts";

/** What a header says of the board. */
export interface BoardHeader {
  rows: number;
  columns: number;
  mines: number;
}

/** Throws for a board that has no safe cell. */
export function checkSize(reader: ReplayReader, { rows, columns, mines }: BoardHeader): void {
  if (mines < rows * columns) return;
  throw reader.error(
    `a board of ${rows} by ${columns} has no room for ${pluralize(mines, "mine")} and a safe cell`,
  );
}

/** Returns the deal of a board, which must hold as many mines as its header states. */
export function dealFromMines(
  reader: ReplayReader,
  size: BoardHeader,
  isMine: (row: number, column: number) => boolean,
): Deal {
  const deal = buildDeal(NeighbourTable.of(size.rows, size.columns), true, (row, column) =>
    isMine(row, column) ? FALSE_FLAG : 0,
  );
  const found = deal.setup.falseFlags;
  if (found !== size.mines) {
    throw reader.error(`the board has ${pluralize(found, "mine")}, but the header says ${size.mines}`);
  }
  return deal;
}

/** Reads a list of mines, of two bytes each. */
export function readMines(bytes: ByteReader, size: BoardHeader, next: () => Position): Deal {
  checkSize(bytes, size);
  bytes.part = "mines";
  bytes.need(2 * size.mines);
  const mines = new Set<number>();
  for (let mine = 1; mine <= size.mines; mine++) {
    const { row, column } = next();
    if (row < 0 || column < 0 || row >= size.rows || column >= size.columns) {
      throw bytes.error(`mine ${mine} is off the board`);
    }
    if (mines.has(row * size.columns + column)) throw bytes.error(`mine ${mine} is on top of another`);
    mines.add(row * size.columns + column);
  }
  return dealFromMines(bytes, size, (row, column) => mines.has(row * size.columns + column));
}

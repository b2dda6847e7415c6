// What the board formats share: a map of the mines, and errors that name a format.
import { DigfieldError, type ErrorCode, NeighbourTable } from "@digfield/grid";
import { FALSE_FLAG } from "../../cell.ts";
import { Field } from "../../field.ts";
import { buildDeal } from "../../layout.ts";
import { SIDE_LIMIT } from "../../options.ts";
import type { Deal } from "../../setup.ts";

/** The size of a board. */
export interface BoardSize {
  rows: number;
  columns: number;
}

/** The locations of a board's mines. */
export interface MineMap extends BoardSize {
  /** Row by row, 1 for a mine and 0 for a safe cell. */
  mines: Uint8Array;
}

/** Creates an error that names one format. */
export type ErrorFactory = (problem: string, code?: ErrorCode) => DigfieldError;

/** Returns the error factory of a format. `name` is what its messages call it. */
export function errorFactory(name: string, usual: ErrorCode = "invalid-text"): ErrorFactory {
  return (problem, code = usual) => new DigfieldError(code, `This ${name} cannot be read: ${problem}`);
}

/** Validates the size that a file states. Call it before allocating anything for the board. */
export function checkedSize(columns: number, rows: number, formatError: ErrorFactory): BoardSize {
  if (columns > SIDE_LIMIT || rows > SIDE_LIMIT) {
    throw formatError("the size at its start is past the limit of 1,000 a side.", "limit-exceeded");
  }
  if (columns < 1 || rows < 1)
    throw formatError(`the size at its start is ${columns} wide and ${rows} high.`);
  return { rows, columns };
}

/** Returns the classic deal that has these mines. */
export function dealOf({ rows, columns, mines }: MineMap, formatError: ErrorFactory): Deal {
  if (!mines.includes(0)) throw formatError("every cell holds a mine.");
  return buildDeal(NeighbourTable.of(rows, columns), true, (row, column) =>
    mines[row * columns + column] ? FALSE_FLAG : 0,
  );
}

/** Returns a classic game that has these mines, with no move made. */
export function fieldOf(map: MineMap, formatError: ErrorFactory): Field {
  return Field.fromDeal(dealOf(map, formatError));
}

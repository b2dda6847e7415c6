// What the board formats share: a plan of the mines, and errors that name a format.
import { DigfieldError, type ErrorCode } from "@digfield/grid";
import { FALSE_FLAG } from "../../cell.ts";
import { Field } from "../../field.ts";
import { buildDeal, type Deal } from "../../layout.ts";
import { SIDE_LIMIT } from "../../options.ts";

/** The size of a board. */
export interface Size {
  rows: number;
  columns: number;
}

/** Where the mines lie. */
export interface Plan extends Size {
  /** Row by row, 1 for a mine and 0 for a safe cell. */
  mines: Uint8Array;
}

/** Makes the error for a fault in one format. */
export type Fault = (problem: string, code?: ErrorCode) => DigfieldError;

/** The errors of the format that a sentence calls `name`. */
export function faultsOf(name: string, usual: ErrorCode = "invalid-text"): Fault {
  return (problem, code = usual) => new DigfieldError(code, `This ${name} cannot be read: ${problem}`);
}

/** Checks the size that a file claims. Nothing is allocated for a board until it has passed. */
export function sizeOf(columns: number, rows: number, fault: Fault): Size {
  if (columns > SIDE_LIMIT || rows > SIDE_LIMIT) {
    throw fault("the size at its start is past the limit of 1,000 a side.", "limit-exceeded");
  }
  if (columns < 1 || rows < 1) throw fault(`the size at its start is ${columns} wide and ${rows} high.`);
  return { rows, columns };
}

/** Returns the classic deal that has these mines. */
export function dealOf({ rows, columns, mines }: Plan, fault: Fault): Deal {
  if (!mines.includes(0)) throw fault("every cell holds a mine.");
  return buildDeal({ rows, columns }, true, (row, column) =>
    mines[row * columns + column] ? FALSE_FLAG : 0,
  );
}

/** Returns a classic game that has these mines, with no move made. */
export function fieldOf(plan: Plan, fault: Fault): Field {
  return Field.fromDeal(dealOf(plan, fault));
}

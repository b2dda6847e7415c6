// What the board formats share: a plan of the mines, and errors that name a format.
import { DigfieldError, type ErrorCode } from "@digfield/grid";
import { Field } from "../../field.ts";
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

/** The rows of a plan, as `Field.fromLayout` takes them. */
export function layoutOf({ rows, columns, mines }: Plan, fault: Fault): string[] {
  if (!mines.includes(0)) throw fault("every cell holds a mine.");
  return Array.from({ length: rows }, (_, row) =>
    Array.from(mines.subarray(row * columns, (row + 1) * columns), (mine) => (mine ? "*" : ".")).join(""),
  );
}

/** A classic game on a plan, with no move made. */
export function fieldOf(plan: Plan, fault: Fault): Field {
  return Field.fromLayout(layoutOf(plan, fault), { classic: true });
}

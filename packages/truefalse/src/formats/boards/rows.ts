// The rows of a board in a file of lines.
import { counted, describe, linesOf } from "@digfield/grid/internal";
import type { Fault, Size } from "./plan.ts";

/** A line that is not blank, without the white space around it. */
export interface Row {
  /** Counted from 1. */
  number: number;
  text: string;
}

/** The lines of a text, one at a time. */
export function* rowsOf(text: string): Generator<Row, undefined> {
  for (const line of linesOf(text)) yield { number: line.number, text: line.text.trim() };
}

/** Checks that the rows after line `start` make a board of this size, and hold nothing that is `foreign`. */
export function checkRows(found: Row[], start: number, size: Size, foreign: RegExp, fault: Fault): string[] {
  for (const [index, { number, text }] of found.entries()) {
    if (index === size.rows)
      throw fault(`line ${number} is past the ${counted(index, "row")} in its header.`);
    const stray = foreign.exec(text);
    if (stray) throw fault(`line ${number} has ${describe(stray[0])} in column ${stray.index + 1}.`);
    if (text.length !== size.columns) {
      throw fault(`line ${number} has ${counted(text.length, "cell")}, but its header says ${size.columns}.`);
    }
  }
  if (found.length < size.rows) {
    const last = found.at(-1)?.number ?? start;
    throw fault(
      `the board stops at line ${last}, after ${found.length} of its ${counted(size.rows, "row")}.`,
    );
  }
  return found.map(({ text }) => text);
}

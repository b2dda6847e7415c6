// The rows of a board in a file of lines.
import { describe, isBlank, type Paste, pasteOf, pluralize, type SourceLine } from "@digfield/common";
import type { BoardSize, ErrorFactory } from "./mine-map.ts";

/** Returns the lines of a text that are not blank, without the white space around them. */
export function nonBlankLines(text: string): Paste {
  const { lines, overflow } = pasteOf(text);
  const written = lines.filter((line) => !isBlank(line));
  return { lines: written.map(({ number, text }) => ({ number, text: text.trim() })), overflow };
}

/** Checks that the rows after line `start` make a board of this size, and hold nothing that is `foreign`. */
export function checkRows(
  found: SourceLine[],
  start: number,
  size: BoardSize,
  foreign: RegExp,
  formatError: ErrorFactory,
): string[] {
  for (const [index, { number, text }] of found.entries()) {
    if (index === size.rows)
      throw formatError(`line ${number} is past the ${pluralize(index, "row")} in its header.`);
    const stray = foreign.exec(text);
    if (stray) throw formatError(`line ${number} has ${describe(stray[0])} in column ${stray.index + 1}.`);
    if (text.length !== size.columns) {
      throw formatError(
        `line ${number} has ${pluralize(text.length, "cell")}, but its header says ${size.columns}.`,
      );
    }
  }
  if (found.length < size.rows) {
    const last = found.at(-1)?.number ?? start;
    throw formatError(
      `the board stops at line ${last}, after ${found.length} of its ${pluralize(size.rows, "row")}.`,
    );
  }
  return found.map(({ text }) => text);
}

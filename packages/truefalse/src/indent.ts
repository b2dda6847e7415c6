// Some programs write a 0 as a space, so spaces before a row are not always an indent.
import { type Line, textError } from "@digfield/grid/internal";

/** How many spaces a line starts with. */
export function indentOf({ text }: Line): number {
  return text.search(/[^ ]|$/);
}

/**
 * Refuses rows of one-character cells whose leading spaces could as well be cells that show 0. They cannot where a 0
 * is written out, where the headers have the same `margin`, or before a hidden cell, to which a 0 would have spread.
 */
export function checkIndents(rows: Line[], margin: number): void {
  if (rows.some(({ text }) => /[0/,;\t]/.test(text))) return;
  const pitch = rows.some(({ text }) => /\S \S/.test(text)) ? 2 : 1;
  const indented = rows.filter((row) => indentOf(row) >= margin + pitch);
  if (indented.length > 0 && indented.every(({ text }) => /^ +[1-8]/.test(text)))
    throw spacesInDoubt(indented[0]);
}

/** The error for spaces that can be read in two ways. */
export function spacesInDoubt({ number }: Line): Error {
  return textError(
    number,
    "the spaces in this row may be cells that show 0, or only an indent or a gap. Write each 0, or take the spare spaces out.",
  );
}

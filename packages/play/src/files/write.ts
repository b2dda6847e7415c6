import { checkChoice } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { WRITABLE_FORMATS, write } from "@digfield/truefalse/formats";
import { fieldEngine } from "../engines/field.ts";
import type { Match } from "../match.ts";
import { checkMatch, stateOf } from "../match-state.ts";

/**
 * The formats that {@link formatFile} writes: `save`, `text` for the visible position, and Minesweeper's file formats.
 * @category Files
 */
export const FILE_FORMATS: readonly string[] = Object.freeze(["save", "text", ...WRITABLE_FORMATS]);

/**
 * Returns a match as the contents of a file in one of {@link FILE_FORMATS}. Throws a `DigfieldError` if the format
 * cannot represent the match.
 *
 * @example
 * ```ts
 * import { formatFile, readFile } from "@digfield/play";
 *
 * console.log(formatFile(readFile("03 02 00 01 02 00"), "pttacg"));
 * ```
 * @category Files
 */
export function formatFile(match: Match, format: string): string | Uint8Array {
  checkMatch(match);
  const { engine, game } = stateOf(match).definition;
  checkChoice("The format", format, FILE_FORMATS);
  if (format === "text") return engine.formatView(match.view());
  if (format === "save") return JSON.stringify(match.save());
  if (engine !== fieldEngine)
    throw new DigfieldError(
      "invalid-option",
      `${format} is a format for Minesweeper, and this is ${game.title}.`,
    );
  return write(fieldEngine.load(match.save()), checkChoice("The format", format, WRITABLE_FORMATS));
}

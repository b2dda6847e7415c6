import { checkChoice, checkNoShape } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { WRITABLE_FORMATS, write, writeReplay } from "@digfield/truefalse/formats";
import { lacking } from "../answers.ts";
import { fieldEngine } from "../engines/field.ts";
import type { Match } from "../match.ts";
import { checkMatch, stateOf } from "../match-state.ts";

/**
 * The formats that {@link formatFile} writes: `save`, `text` for the visible position, Minesweeper's board formats,
 * and `rawvf` for the replay of a Minesweeper game that has a {@link Match.recording}.
 * @category Files
 */
export const FILE_FORMATS: readonly string[] = Object.freeze(["save", "text", ...WRITABLE_FORMATS, "rawvf"]);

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
  const { definition } = stateOf(match);
  const { engine, game } = definition;
  checkChoice("The format", format, FILE_FORMATS);
  if (format === "save") return JSON.stringify(match.save());
  if (!engine) throw lacking({ definition }, `${format} format`);
  if (format === "text") return engine.formatView(match.view());
  if (engine.format !== fieldEngine.format)
    throw new DigfieldError(
      "invalid-option",
      `${format} is a format for Minesweeper, and this is ${game.title}.`,
    );
  checkNoShape(format, match.shape);
  const { times, clicks, ...save } = match.save();
  const field = fieldEngine.load(save);
  if (format !== "rawvf") return write(field, checkChoice("The format", format, WRITABLE_FORMATS));
  if (!times || !clicks)
    throw new DigfieldError(
      "invalid-option",
      "rawvf is a format for replays, and this game's moves have no times.",
    );
  return writeReplay(field, { times, clicks, helped: match.help.length > 0 });
}

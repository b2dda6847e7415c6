import { DigfieldError } from "@digfield/grid";
import { checkOptions, checkWhole, decodeText, isText, mustBe } from "@digfield/grid/internal";
import { measure } from "@digfield/truefalse";
import { read } from "@digfield/truefalse/formats";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";
import { parseJson } from "./json.ts";
import { readText } from "./recognise.ts";
import { recordingOf } from "./recording.ts";

/**
 * Reads whatever a file or a paste holds, by its content: a save, a position of any game, or a Minesweeper board or
 * replay. The match's `format` says which. Anything else throws a `DigfieldError` that names the cause.
 *
 * @example
 * ```ts
 * import { readFile } from "@digfield/play";
 *
 * const board = readFile("lines: 2\nX..\no..\n...");
 * console.log(board.game.title, board.playable, board.hint()?.position); // BoneDig false { row: 0, column: 1 }
 * ```
 * @category Files
 */
export function readFile(
  input: string | Uint8Array,
  options: {
    /** The number of mines, for a Minesweeper position that does not give it. */
    mines?: number;
  } = {},
): Match {
  checkOptions(options, ["mines"]);
  if (options.mines !== undefined) checkWhole("mines", options.mines, 0);
  if (input instanceof Uint8Array && !isText(input)) return matchOf(read(input));
  const text = input instanceof Uint8Array ? decodeText(input) : input;
  return looksLikeSave(unfenced(text)) ? readSave(text).readAs("a save") : matchOf(readText(text, options));
}

function matchOf(reading: ReturnType<typeof readText>): Match {
  if (reading.kind === "position") return Match.showing(reading.view).readAs(reading.format);
  const recording = reading.kind === "replay" ? recordingOf(reading, measure(reading.game)) : undefined;
  return Match.load(reading.game.save()).readAs(reading.format, recording);
}

/**
 * Reads the text of a save, which may be inside a chat's code fence. The options are those of {@link Match.load}.
 * @category Files
 */
export function readSave(text: string, options?: MatchOptions): Match {
  const json = unfenced(text).trim();
  const saved = parseJson(json);
  if (saved !== undefined) return Match.load(saved, options);
  if (looksLikeSave(json))
    throw new DigfieldError("invalid-save", "This save is damaged: it cannot be read as JSON.");
  throw new DigfieldError("foreign-save", `This is not a save: it is ${json ? "not JSON" : "empty"}.`);
}

/** A save that was copied from a chat, without its code fence. Any other text stays as it is. */
function unfenced(text: string): string {
  if (typeof text !== "string") throw mustBe("The text", "a string", text, "invalid-text");
  const fence = /^\s*```\w*\s*(?=\{)/.exec(text.slice(0, 100));
  return fence ? text.trimEnd().slice(fence[0].length).replace(/```$/, "") : text;
}

/** Whether a text is meant as a save, even if it is a damaged one. */
function looksLikeSave(text: string): boolean {
  return text.trimStart().startsWith("{") || text.includes('"format":');
}

import { DigfieldError } from "@digfield/grid";
import { mustBe } from "@digfield/grid/internal";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";
import { parseJson } from "./json.ts";
import { engineOfText } from "./recognise.ts";

/**
 * Reads whatever a file or a paste holds, of any game. A save gives a {@link Match}, and a board in text a
 * position. Anything else throws a `DigfieldError` that names the cause.
 *
 * @example
 * ```ts
 * import { readFile } from "@digfield/play";
 *
 * const board = readFile("lines: 2\nX..\no..\n...");
 * console.log(board.game.title, board.hint()?.position); // BoneDig { row: 0, column: 1 }
 * ```
 * @category Files
 */
export function readFile(text: string): Match {
  if (looksLikeSave(unfenced(text))) return readSave(text);
  return Match.showing(engineOfText(text).parseView(text));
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

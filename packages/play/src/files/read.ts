import { DigfieldError } from "@digfield/grid";
import { isRecord, mustBe } from "@digfield/grid/internal";
import type { Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";
import { ownerOf } from "../games/list.ts";
import { Match, type MatchOptions } from "../match.ts";
import { Snapshot } from "../snapshot.ts";
import { parseJson } from "./json.ts";
import { engineOfText } from "./recognise.ts";

/**
 * Reads whatever a file or a paste holds, of any game. A save gives a {@link Match}, and a board in text a
 * {@link Snapshot}. Anything else throws a `DigfieldError` that names the cause.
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
export function readFile(text: string): Snapshot {
  if (looksLikeSave(unfenced(text))) return readSave(text);
  return readBoard(engineOfText(text), text);
}

/** The snapshot of either engine's view. Going by way of text checks the view, and makes a copy of it. */
export function snapshotOf(view: View): Snapshot {
  const engine: Engine = isRecord(view) && "lines" in view ? yardEngine : fieldEngine;
  return readBoard(engine, engine.formatView(view));
}

function readBoard(engine: Engine, text: string): Snapshot {
  const view = engine.parseView(text);
  const board = { status: view.status, view: () => JSON.parse(JSON.stringify(view)) };
  return new Snapshot({ definition: ownerOf(engine, view), board });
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

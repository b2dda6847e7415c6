import { checkOptions, checkWhole, mustBe, unfenced } from "@digfield/common";
import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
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
    /** The number of mines, for a Minesweeper position that does not give it. A board that gives another is refused. */
    mines?: number;
  } = {},
): Match {
  checkOptions(options, ["mines"]);
  if (options.mines !== undefined) checkWhole("mines", options.mines, 0);
  if (input instanceof Uint8Array && !isText(input)) return matchOf(read(input, options));
  const text = input instanceof Uint8Array ? decodeText(input) : input;
  const match = looksLikeSave(jsonIn(text))
    ? readSave(text).readAs("a save")
    : matchOf(readText(text, options));
  if (options.mines !== undefined) checkMines(match, options.mines);
  return match;
}

/** A save or a captured screen has its own total, which the option must not contradict. */
function checkMines(match: Match, mines: number): void {
  const view = match.view();
  if (!("classic" in view) || view.falseFlags === mines) return;
  throw new DigfieldError(
    "invalid-option",
    `The board has ${view.falseFlags} for its mines, but ${mines} is given too.`,
  );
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
  const json = jsonIn(text);
  const saved = parseJson(json);
  if (saved !== undefined) return Match.load(saved, options);
  if (looksLikeSave(json))
    throw new DigfieldError("invalid-save", "This save is damaged: it cannot be read as JSON.");
  throw new DigfieldError("foreign-save", `This is not a save: it is ${json ? "not JSON" : "empty"}.`);
}

/** A save may have been copied from a chat, with its code fence. */
function jsonIn(text: string): string {
  if (typeof text !== "string") throw mustBe("The text", "a string", text, "invalid-text");
  return unfenced(text).trim();
}

/** Whether a text is meant as a save, even if it is a damaged one. */
function looksLikeSave(text: string): boolean {
  return text.startsWith("{") || text.includes('"format":');
}

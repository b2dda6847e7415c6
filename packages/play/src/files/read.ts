import { checkOptions, checkWhole, mustBe, unfenced } from "@digfield/common";
import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
import { measure } from "@digfield/truefalse";
import { read } from "@digfield/truefalse/formats";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";
import { readText } from "./detect-game.ts";
import { parseJson } from "./json.ts";

/**
 * Opens a file or a paste as a match: a save, a position of any game in text, or a Minesweeper board or replay. The
 * format is detected from the content, and reported in {@link Match.format}. Anything else throws a `DigfieldError`
 * that says what is wrong.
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
    /**
     * The number of mines, for a Minesweeper position that does not state it. A board that states another is rejected.
     */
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
    `The board states a mine count of ${view.falseFlags}, but the mines option is ${mines}.`,
  );
}

function matchOf(reading: ReturnType<typeof readText>): Match {
  if (reading.kind === "position") return Match.showing(reading.view).readAs(reading.format);
  const replay = reading.kind === "replay" ? { ...reading, measures: measure(reading.game) } : undefined;
  return Match.load(reading.game.save()).readAs(reading.format, replay);
}

/**
 * Opens the JSON text of a save, of up to 32 MB. It may be inside a Markdown code fence. The options are those of
 * {@link Match.load}.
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

/** Strips white space, and the code fence of a save that was copied from a chat. */
function jsonIn(text: string): string {
  if (typeof text !== "string") throw mustBe("The text", "a string", text, "invalid-text");
  return unfenced(text).trim();
}

/** Whether a text is meant as a save, even if it is a damaged one. */
function looksLikeSave(text: string): boolean {
  return text.startsWith("{") || text.includes('"format":');
}

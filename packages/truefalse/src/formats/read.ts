import { checkOptions, checkWhole, MAX_INPUT, mustBe } from "@digfield/common";
import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
import { isWholeMbf, readBoardFile } from "./boards/index.ts";
import { readPlainText } from "./plain/read.ts";
import type { Reading } from "./reading.ts";
import { readReplay } from "./replays/index.ts";

/** What a file may leave unsaid. */
export interface ReadOptions {
  /** How many mines the board has, for plain text that does not say. A file that says otherwise is refused. */
  mines?: number;
}

/**
 * Reads a replay, a board or a position, and tells its format by its content. Throws `invalid-file` or `invalid-text`,
 * with the format and the place, if it cannot.
 */
export function read(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  if (typeof input !== "string" && !isBytes(input))
    throw mustBe("The input", "a Uint8Array or a string", input);
  checkOptions(options, ["mines"]);
  const { mines } = options;
  if (mines !== undefined) checkWhole("mines", mines, 0);
  if (input.length > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", "The file is longer than the limit of 32 MB.");
  const reading = readingOf(input, mines);
  if (mines === undefined) return reading;
  const total = (reading.kind === "position" ? reading.view : reading.game.view()).falseFlags;
  if (mines === total) return reading;
  throw new DigfieldError(
    "invalid-option",
    `The file gives ${total} for the mines, but ${mines} is given too.`,
  );
}

function readingOf(input: Uint8Array | string, mines: number | undefined): Reading {
  const reading = (isWholeMbf(input) ? undefined : readReplay(input)) ?? readBoardFile(input);
  if (reading) return reading;
  if (typeof input !== "string" && !isText(input)) throw unknownFormat();
  return readPlainText(typeof input === "string" ? input : decodeText(input), mines);
}

/** Unlike `instanceof`, this knows the arrays of another frame or context. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

function unknownFormat(): DigfieldError {
  return new DigfieldError(
    "invalid-file",
    "This file is not text, and not an AVF, RMV or EVF replay or an MBF board. It is of another format, or its start is damaged.",
  );
}

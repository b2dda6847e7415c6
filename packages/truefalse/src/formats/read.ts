import { checkOptions, checkWhole, MAX_INPUT, mustBe } from "@digfield/common";
import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
import { isWholeMbf, readBoardFile } from "./boards/index.ts";
import { readPlainText } from "./plain/read.ts";
import type { Reading } from "./reading.ts";
import { readReplay } from "./replays/index.ts";

/** The options of {@link read}. */
export interface ReadOptions {
  /** The number of mines, for plain text that does not state it. A file that states another number is rejected. */
  mines?: number;
}

/**
 * Parses a replay, a board or a position, and detects the format from the content. If it cannot, it throws
 * `invalid-file` or `invalid-text`, naming the format and the byte or line.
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

/** Unlike `instanceof`, this recognises arrays from another realm, such as an iframe. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

function unknownFormat(): DigfieldError {
  return new DigfieldError(
    "invalid-file",
    "This file is not text, and not an AVF, RMV or EVF replay or an MBF board. It is of another format, or its start is damaged.",
  );
}

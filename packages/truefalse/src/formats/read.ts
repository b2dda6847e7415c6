import { checkInputSize, checkOptions, checkWhole, mustBe } from "@digfield/common";
import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
import { readBoardText } from "./boards/index.ts";
import { hasMbfLength, readMbf, startsAsMbf } from "./boards/mbf.ts";
import { isBytes } from "./is-bytes.ts";
import { pictureFormatOf } from "./picture-format.ts";
import { readPlainText } from "./plain/read.ts";
import type { Reading } from "./reading.ts";
import { isAvf, readAvf } from "./replays/avf.ts";
import { isEvf, readEvf } from "./replays/evf.ts";
import { isRawvf, readRawvf } from "./replays/rawvf.ts";
import { isRmv, readRmv } from "./replays/rmv.ts";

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
  checkInputSize("The file", input.length);
  const reading = typeof input === "string" ? readText(input, mines) : readBytes(input, mines);
  if (mines === undefined) return reading;
  const total = (reading.kind === "position" ? reading.view : reading.game.view()).falseFlags;
  if (mines === total) return reading;
  throw new DigfieldError(
    "invalid-option",
    `The file gives ${total} for the mines, but ${mines} is given too.`,
  );
}

function readBytes(data: Uint8Array, mines: number | undefined): Reading {
  // MBF has no signature, so its first bytes can look like any other format. A complete one takes priority.
  if (hasMbfLength(data) && startsAsMbf(data)) return readMbf(data);
  const picture = pictureFormatOf(data);
  if (picture)
    throw new DigfieldError(
      "invalid-file",
      `This file is a picture (${picture}). Decode it, and pass its pixels to readPicture.`,
    );
  if (isRmv(data)) return readRmv(data);
  if (isAvf(data)) return readAvf(data);
  if (isEvf(data)) return readEvf(data);
  if (data[0] === 0x11 && data[1] === 0x4d) {
    throw new DigfieldError(
      "invalid-file",
      "This is an MVF replay, from Minesweeper Clone, which cannot be read. Convert it to RAWVF first.",
    );
  }
  if (isText(data)) return readText(decodeText(data), mines);
  if (hasMbfLength(data) || startsAsMbf(data)) return readMbf(data);
  throw new DigfieldError(
    "invalid-file",
    "This file is not text, and not an AVF, RMV or EVF replay or an MBF board. It is of another format, or its start is damaged.",
  );
}

function readText(text: string, mines: number | undefined): Reading {
  return isRawvf(text) ? readRawvf(text) : (readBoardText(text) ?? readPlainText(text, mines));
}

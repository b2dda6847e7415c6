import type { Messages } from "@digfield/play";
import { imageDimensionsFromData } from "image-dimensions";
import { InputError } from "../errors.ts";
import { readInWorker } from "./picture-worker.ts";
import { MAX_PIXELS } from "./shared.ts";
import type { Reading } from "./work.ts";

const PNG_START = [0x89, 0x50, 0x4e, 0x47];
const JPEG_START = [0xff, 0xd8, 0xff];
const PNG_END = [0x49, 0x45, 0x4e, 0x44];
const JPEG_END = [0xff, 0xd9];
const JPEG_SCAN = [0xff, 0xda];

/** Whether a file is a picture, by its first bytes or else by what the browser takes it for. */
export function isPicture(bytes: Uint8Array, mediaType: string): boolean {
  return hasAt(bytes, PNG_START, 0) || hasAt(bytes, JPEG_START, 0) || mediaType.startsWith("image/");
}

/**
 * Reads the board in a PNG or a JPEG, or rejects with an {@link InputError} that names the cause. Resolves to undefined if
 * `signal` is aborted first.
 */
export async function openPicture(
  bytes: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
  { page: { picture: words } }: Messages,
): Promise<Reading | undefined> {
  const isPng = hasAt(bytes, PNG_START, 0);
  if (!isPng && !hasAt(bytes, JPEG_START, 0))
    throw new InputError(
      bytes.length < PNG_START.length ? words.problems.cutOff : words.problems.otherFormat,
    );
  const size = imageDimensionsFromData(bytes);
  if (size && size.width * size.height > MAX_PIXELS)
    throw new InputError(words.tooLarge(size.width, size.height, MAX_PIXELS / 1e6));
  // Browsers decode as much as there is, and half of a board would look like a whole one.
  if (!(isPng ? hasPngEnd(bytes) : hasJpegEnd(bytes))) throw new InputError(words.problems.cutOff);
  if (!size) throw new InputError(words.problems.undecodable);
  const outcome = await readInWorker(new Blob([bytes]), signal);
  if (outcome && "problem" in outcome) throw new InputError(words.problems[outcome.problem]);
  return outcome?.reading;
}

function hasPngEnd(bytes: Uint8Array): boolean {
  return bytes.findLastIndex((_, index) => hasAt(bytes, PNG_END, index)) >= 0;
}

/** Follows the segments to the first scan, because a thumbnail among them has an end marker of its own. */
function hasJpegEnd(bytes: Uint8Array): boolean {
  let at = 2;
  while (bytes[at] === 0xff && !hasAt(bytes, JPEG_SCAN, at))
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  return bytes.findLastIndex((_, index) => hasAt(bytes, JPEG_END, index)) > at;
}

function hasAt(bytes: Uint8Array, marker: number[], start: number): boolean {
  return marker.every((byte, offset) => bytes[start + offset] === byte);
}

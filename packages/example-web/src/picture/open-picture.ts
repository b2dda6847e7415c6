import { type Messages, pictureFormatOf } from "@digfield/play";
import { imageMeta } from "image-meta";
import { InputError } from "../errors.ts";
import { readInWorker } from "./picture-worker.ts";
import { MAX_PIXELS } from "./shared.ts";
import type { Reading } from "./work.ts";

const PNG_END = [0x49, 0x45, 0x4e, 0x44];
const JPEG_END = [0xff, 0xd9];
const JPEG_SCAN = [0xff, 0xda];

/** Whether a file is a picture, by its first bytes or else by what the browser takes it for. */
export function isPicture(bytes: Uint8Array, mediaType: string): boolean {
  return pictureFormatOf(bytes) !== undefined || mediaType.startsWith("image/");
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
  const format = pictureFormatOf(bytes);
  if (format !== "PNG" && format !== "JPEG")
    throw new InputError(bytes.length === 0 ? words.problems.cutOff : words.problems.otherFormat);
  const size = sizeOf(bytes);
  if (size && size.width * size.height > MAX_PIXELS)
    throw new InputError(words.tooLarge(size.width, size.height, MAX_PIXELS / 1e6));
  // Browsers decode as much as there is, and half of a board would look like a whole one.
  if (!(format === "PNG" ? hasPngEnd(bytes) : hasJpegEnd(bytes))) throw new InputError(words.problems.cutOff);
  if (!size) throw new InputError(words.problems.undecodable);
  const outcome = await readInWorker(new Blob([bytes]), signal);
  if (outcome && "problem" in outcome) throw new InputError(words.problems[outcome.problem]);
  return outcome?.reading;
}

/** Returns the size in a picture's header, or undefined if the header is cut off or damaged. */
function sizeOf(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    const { width, height } = imageMeta(bytes);
    return width && height ? { width, height } : undefined;
  } catch {
    return undefined;
  }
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

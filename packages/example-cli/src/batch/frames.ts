// A frame of `digfield batch` is a four-letter tag, the length of its body, and the body. docs/bots.md lists the
// frames.
import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/play";

const TAG_BYTES = 4;
const HEADER_BYTES = 8;
const MAX_BODY_BYTES = 2 ** 24;

/** A request. Its body is a separate buffer, so it is aligned for any typed array. */
export interface RequestFrame {
  tag: string;
  body: ArrayBuffer;
}

/**
 * Resolves to the next frame, or to `undefined` at the end of the input. Rejects if the frame is truncated or too long.
 */
export async function readFrame(io: ConsoleIO): Promise<RequestFrame | undefined> {
  const header = await io.readExactly(HEADER_BYTES);
  if (header.length === 0) return undefined;
  const [, length] = new Uint32Array(exactBuffer(header, HEADER_BYTES));
  if (length > MAX_BODY_BYTES) {
    const problem = `A request of ${length} bytes exceeds the limit of 16 MB. The input must be binary frames.`;
    throw new DigfieldError("limit-exceeded", problem);
  }
  const body = await io.readExactly(length);
  if (io.outputClosed) return undefined;
  return { tag: String.fromCharCode(...header.subarray(0, TAG_BYTES)), body: exactBuffer(body, length) };
}

function exactBuffer(bytes: Uint8Array, length: number): ArrayBuffer {
  if (bytes.length < length)
    throw new DigfieldError("io-failed", "The input ended in the middle of a request.");
  return new Uint8Array(bytes).buffer;
}

/**
 * Returns a frame whose body is these parts. They are copied, because a batch may overwrite them before they are sent.
 */
export function frameOf(tag: string, ...parts: ArrayBufferView[]): Uint8Array {
  const body = parts.map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength));
  const length = Uint32Array.of(body.reduce((total, part) => total + part.length, 0));
  return Buffer.concat([Buffer.from(tag), Buffer.from(length.buffer), ...body]);
}

// A frame of `digfield batch` is four letters, the length of its body, and the body. docs/bots.md lists the frames.
import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/play";

const TAG_BYTES = 4;
const HEADER_BYTES = 8;
const LONGEST_BODY = 2 ** 24;

/** A request. Its body has memory of its own, so any typed array can lie on it. */
export interface Frame {
  tag: string;
  body: ArrayBuffer;
}

/** The next frame, or `undefined` once the input has ended. Throws where no later frame could be found. */
export async function readFrame(io: ConsoleIO): Promise<Frame | undefined> {
  const header = await io.readExactly(HEADER_BYTES);
  if (header.length === 0) return undefined;
  const [, length] = new Uint32Array(whole(header, HEADER_BYTES));
  if (length > LONGEST_BODY) {
    const problem = `A request of ${length} bytes is past the limit of 16 MB. The input must be binary frames.`;
    throw new DigfieldError("limit-exceeded", problem);
  }
  const body = await io.readExactly(length);
  if (io.outputClosed) return undefined;
  return { tag: String.fromCharCode(...header.subarray(0, TAG_BYTES)), body: whole(body, length) };
}

function whole(bytes: Uint8Array, length: number): ArrayBuffer {
  if (bytes.length < length)
    throw new DigfieldError("io-failed", "The input ended in the middle of a request.");
  return new Uint8Array(bytes).buffer;
}

/** A frame whose body is these parts. They are copied, since a batch may write over them before they are sent. */
export function frameOf(tag: string, ...parts: ArrayBufferView[]): Uint8Array {
  const length = parts.reduce((total, { byteLength }) => total + byteLength, 0);
  const frame = new Uint8Array(HEADER_BYTES + length);
  frame.set(new TextEncoder().encode(tag));
  new Uint32Array(frame.buffer, TAG_BYTES, 1)[0] = length;
  let offset = HEADER_BYTES;
  for (const { buffer, byteOffset, byteLength } of parts) {
    frame.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += byteLength;
  }
  return frame;
}

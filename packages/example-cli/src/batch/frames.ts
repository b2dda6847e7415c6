// A frame of `digfield batch` is a four-letter tag, the length of its body, and the body. docs/bots.md lists the
// frames.
import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/play";

const TAG_BYTES = 4;
const HEADER_BYTES = 8;
const MAX_BODY_BYTES = 2 ** 24;

/** A request. Its body fills a buffer, so it is aligned for any typed array. The next read may overwrite it. */
export interface RequestFrame {
  tag: string;
  body: Uint8Array;
}

/** An answer: its tag, and the parts of its body. */
export type AnswerFrame = [tag: string, ...parts: ArrayBufferView[]];

/** Reads and writes frames. It reuses its buffers, since a new one costs as much as the moves of many games. */
export class Frames {
  private readonly header = new Uint8Array(new ArrayBuffer(HEADER_BYTES));
  private readonly length = new Uint32Array(this.header.buffer, TAG_BYTES);
  private body = new Uint8Array(0);

  constructor(private readonly io: ConsoleIO) {}

  /**
   * Resolves to the next request, or to `undefined` at the end of the input. Rejects if it is truncated or too long.
   */
  async read(): Promise<RequestFrame | undefined> {
    const { io, header } = this;
    const headerSize = await io.readInto(header);
    if (headerSize === 0) return undefined;
    if (headerSize < HEADER_BYTES) throw truncated();
    const length = this.length[0];
    if (length > MAX_BODY_BYTES) {
      const problem = `A request of ${length} bytes exceeds the limit of 16 MB. The input must be binary frames.`;
      throw new DigfieldError("limit-exceeded", problem);
    }
    if (this.body.length !== length) this.body = new Uint8Array(length);
    const size = await io.readInto(this.body);
    if (io.outputClosed) return undefined;
    if (size < length) throw truncated();
    return { tag: String.fromCharCode(header[0], header[1], header[2], header[3]), body: this.body };
  }

  /** Writes an answer. Its parts may be overwritten once this resolves. */
  write([tag, ...parts]: AnswerFrame): Promise<void> {
    for (let letter = 0; letter < TAG_BYTES; letter++) this.header[letter] = tag.charCodeAt(letter);
    this.length[0] = parts.reduce((total, part) => total + part.byteLength, 0);
    return this.io.writeBytes([this.header, ...parts]);
  }
}

function truncated(): DigfieldError {
  return new DigfieldError("io-failed", "The input ended in the middle of a request.");
}

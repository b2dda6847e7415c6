// Readers of replay files. Their errors name the format and the location. They never quote the file, which holds
// players' names.
import { DigfieldError, type ErrorCode } from "@digfield/grid";

/** A cursor in a replay file. */
export abstract class ReplayReader {
  constructor(readonly format: "avf" | "rmv" | "evf" | "rawvf") {}

  /** Describes the current location, such as "byte 12". */
  protected abstract place(): string;

  /** Returns an error about what was read last. */
  error(problem: string, code: ErrorCode = "invalid-file"): DigfieldError {
    return new DigfieldError(code, `${this.format.toUpperCase()} replay, ${this.place()}: ${problem}.`);
  }

  /** Returns the error for a game that is not classic Minesweeper. */
  otherRules(name: string): DigfieldError {
    return this.error(`it was played with ${name}, which changes the rules`);
  }
}

/** A binary file, with big-endian numbers. Nothing is read past its end. */
export class ByteReader extends ReplayReader {
  /** Where the next byte is. */
  offset = 0;
  /** The part of the file that is being read, for the error if it ends there. */
  part = "header";
  private last = 0;

  constructor(
    format: ReplayReader["format"],
    readonly data: Uint8Array,
  ) {
    super(format);
  }

  protected place(): string {
    return `byte ${this.last}`;
  }

  /** Returns the error for a truncated file. */
  cutShort(): DigfieldError {
    this.last = this.data.length;
    return this.error(`the file is cut short in its ${this.part}`);
  }

  /** Throws unless `count` bytes remain. */
  need(count: number): void {
    if (this.offset + count > this.data.length) throw this.cutShort();
  }

  /** Skips `count` bytes, and returns the offset of the first. */
  skip(count: number): number {
    this.need(count);
    this.last = this.offset;
    this.offset += count;
    return this.last;
  }

  /** Skips `count` null-terminated strings. */
  skipTexts(count: number): void {
    for (let text = 0; text < count; text++) {
      const end = this.data.indexOf(0, this.offset);
      if (end < 0) throw this.cutShort();
      this.skip(end + 1 - this.offset);
    }
  }

  /** Seeks back to an offset, which later errors then name. */
  rewind(offset: number): void {
    this.offset = offset;
    this.last = offset;
  }

  /** Returns a short stretch of the file as text, with one character for each byte. */
  latin1(start: number, end: number): string {
    return String.fromCharCode(...this.data.subarray(start, end));
  }

  take(count: number): Uint8Array {
    return this.data.subarray(this.skip(count), this.offset);
  }

  /** Reads an unsigned integer of `size` bytes. */
  uint(size: 1 | 2 | 3 | 4): number {
    let value = 0;
    for (let at = this.skip(size); at < this.offset; at++) value = value * 256 + this.data[at];
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }
}

/** Whether the bytes at an offset are this Latin-1 text. */
export function hasTextAt(data: Uint8Array, offset: number, text: string): boolean {
  for (let at = 0; at < text.length; at++) if (data[offset + at] !== text.charCodeAt(at)) return false;
  return true;
}

// A replay's file as it is being read. Its errors name the format and the place, and never quote the file, which
// holds players' names.
import { DigfieldError, type ErrorCode } from "@digfield/grid";

/** A file, and how far into it the reading is. */
export abstract class Source {
  constructor(readonly format: "avf" | "rmv" | "evf" | "rawvf") {}

  /** Such as "byte 12". */
  protected abstract place(): string;

  /** The error for what was read last. */
  fault(problem: string, code: ErrorCode = "invalid-file"): DigfieldError {
    return new DigfieldError(code, `${this.format.toUpperCase()} replay, ${this.place()}: ${problem}.`);
  }

  /** The error for a game that is not classic Minesweeper. */
  otherRules(name: string): DigfieldError {
    return this.fault(`it was played with ${name}, which changes the rules`);
  }
}

/** A binary file, with big-endian numbers. Nothing is read past its end. */
export class Bytes extends Source {
  /** Where the next byte is. */
  offset = 0;
  /** The part of the file that is being read, for the error if it ends there. */
  part = "header";
  private last = 0;

  constructor(
    format: Source["format"],
    readonly data: Uint8Array,
  ) {
    super(format);
  }

  protected place(): string {
    return `byte ${this.last}`;
  }

  /** The error for a file that ends too soon. */
  cutShort(): DigfieldError {
    this.last = this.data.length;
    return this.fault(`the file is cut short in its ${this.part}`);
  }

  /** Makes sure that so many bytes are left. */
  need(count: number): void {
    if (this.offset + count > this.data.length) throw this.cutShort();
  }

  /** Passes over some bytes, and gives where they start. */
  skip(count: number): number {
    this.need(count);
    this.last = this.offset;
    this.offset += count;
    return this.last;
  }

  /** Passes over so many texts that each end with a zero byte. */
  skipTexts(count: number): void {
    for (let text = 0; text < count; text++) {
      const end = this.data.indexOf(0, this.offset);
      if (end < 0) throw this.cutShort();
      this.skip(end + 1 - this.offset);
    }
  }

  /** Goes back to an offset, which is then the place of an error. */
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

  /** An unsigned number of so many bytes. */
  uint(size: 1 | 2 | 3 | 4): number {
    let value = 0;
    for (let at = this.skip(size); at < this.offset; at++) value = value * 256 + this.data[at];
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }
}

/** Whether the bytes at an offset spell a text of one byte a character. */
export function spells(data: Uint8Array, offset: number, text: string): boolean {
  for (let at = 0; at < text.length; at++) if (data[offset + at] !== text.charCodeAt(at)) return false;
  return true;
}

import { checkInputSize } from "@digfield/common";

/** Holds text that has arrived but has not been read yet, and splits it into lines. */
export class LineBuffer {
  /** The start of a line that began in earlier chunks. */
  private partial = "";
  private partialBytes = 0;
  private chunk = "";
  private offset = 0;

  /** Adds the next chunk. The previous one must have been used up. */
  add(chunk: string): void {
    this.chunk = chunk;
    this.offset = 0;
  }

  /** Removes and returns the next line without its line ending, or `undefined` if it is not complete yet. */
  takeLine(): string | undefined {
    const end = this.chunk.indexOf("\n", this.offset);
    const piece = this.chunk.slice(this.offset, end < 0 ? undefined : end);
    this.offset = end < 0 ? this.chunk.length : end + 1;
    this.partialBytes += Buffer.byteLength(piece);
    checkInputSize("A line of input", this.partialBytes);
    this.partial += piece;
    return end < 0 ? undefined : this.takePartial().replace(/\r$/, "");
  }

  /** Empties the buffer and returns its text. */
  takeAll(): string {
    const text = this.takePartial() + this.chunk.slice(this.offset);
    this.add("");
    return text;
  }

  private takePartial(): string {
    const { partial } = this;
    this.partial = "";
    this.partialBytes = 0;
    return partial;
  }
}

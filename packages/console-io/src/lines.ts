import { checkSize } from "./decode.ts";

/** Text that has arrived and has not been asked for yet. It gives it out a line at a time. */
export class LineBuffer {
  /** The start of a line that began in earlier chunks. */
  private begun = "";
  private begunBytes = 0;
  private chunk = "";
  private offset = 0;

  /** Takes more text, once {@link LineBuffer.line} has run dry. */
  add(chunk: string): void {
    this.chunk = chunk;
    this.offset = 0;
  }

  /** The next whole line without its ending, if one has arrived. */
  line(): string | undefined {
    const end = this.chunk.indexOf("\n", this.offset);
    const piece = this.chunk.slice(this.offset, end < 0 ? undefined : end);
    this.offset = end < 0 ? this.chunk.length : end + 1;
    this.begunBytes += Buffer.byteLength(piece);
    checkSize("A line of input", this.begunBytes);
    this.begun += piece;
    return end < 0 ? undefined : this.takeBegun().replace(/\r$/, "");
  }

  /** Empties the buffer, and gives all that was in it. */
  rest(): string {
    const rest = this.takeBegun() + this.chunk.slice(this.offset);
    this.add("");
    return rest;
  }

  private takeBegun(): string {
    const { begun } = this;
    this.begun = "";
    this.begunBytes = 0;
    return begun;
  }
}

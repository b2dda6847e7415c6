import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";
import { SpareFiles } from "./spare-files.ts";

const UNSAVED = "The game goes on, unsaved.";

/** The file of `--save`. It never replaces a text that it did not read or write last: it moves to a spare file. */
export class SaveFile {
  /** What to tell the player, once a write has not gone as asked. */
  notice: string | undefined;
  /** The latest text, if no file holds it and one could. */
  unsaved: string | undefined;
  /** Whether the file holds the latest text. */
  upToDate = true;
  private readonly spares: SpareFiles;

  /** @param last - What the file holds, if it is there. */
  constructor(
    private readonly io: ConsoleIO,
    public path: string,
    private last: string | undefined,
  ) {
    this.spares = new SpareFiles(io, path);
  }

  write(text: string): void {
    const failed = this.attempt(text);
    const tooBig = failed?.code === "limit-exceeded";
    const spare = failed && !tooBig ? this.spares.create(text) : undefined;
    if (failed)
      this.notice = `${failed.message} ${spare ? `The game is kept in ${printable(spare)} instead.` : UNSAVED}`;
    else if (!this.upToDate) this.notice = undefined;
    this.upToDate = !failed || spare !== undefined;
    this.unsaved = this.upToDate || tooBig ? undefined : text;
    if (this.upToDate) [this.path, this.last] = [spare ?? this.path, text];
  }

  /** Copies the game to a spare file, and returns its path. If that fails, the next write leaves this file as it is. */
  setAside(): string | undefined {
    const text = this.unsaved ?? this.last;
    const spare = text && this.spares.create(text);
    if (!spare) this.last = undefined;
    return spare;
  }

  /** Writes to the file, or returns the reason why not. */
  private attempt(text: string): DigfieldError | undefined {
    try {
      if (this.io.updateFile(this.path, text, this.last)) return undefined;
    } catch (error) {
      if (error instanceof DigfieldError) return error;
      throw error;
    }
    const cause =
      this.last === undefined ? `${this.path} is in use` : `Something else has changed ${this.path}`;
    return new DigfieldError("io-failed", `${cause}, so it is left as it is.`);
  }
}

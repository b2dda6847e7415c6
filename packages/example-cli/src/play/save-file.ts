import type { ConsoleIO } from "@digfield/console-io";
import { printable, randomSeed } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";

/** The file of `--save`. It never replaces a text that it did not read or write last: it moves to a spare file. */
export class SaveFile {
  /** What to tell the player, once a write has not gone as asked. */
  notice: string | undefined;
  /** The latest text, if no file holds it and one could. */
  unsaved: string | undefined;

  /** @param last - What the file holds, if it is there. */
  constructor(
    private readonly io: ConsoleIO,
    private path: string,
    private last: string | undefined,
  ) {}

  write(text: string): void {
    const failed = this.attempt(this.path, text, this.last);
    if (!failed) {
      if (this.notice?.endsWith(UNSAVED)) this.notice = undefined;
      this.unsaved = undefined;
      return;
    }
    const tooBig = failed.code === "limit-exceeded";
    const spare = tooBig ? undefined : this.spares().find((path) => !this.attempt(path, text, undefined));
    this.notice = `${failed.message} ${spare ? `The game is kept in ${printable(spare)} instead.` : UNSAVED}`;
    this.unsaved = spare || tooBig ? undefined : text;
  }

  /** Writes to a file and goes on with it, or gives the reason why not. */
  private attempt(path: string, text: string, last: string | undefined): DigfieldError | undefined {
    try {
      if (!this.io.updateFile(path, text, last))
        return new DigfieldError("io-failed", `Something else has changed ${path}, so it is left as it is.`);
    } catch (error) {
      if (error instanceof DigfieldError) return error;
      throw error;
    }
    [this.path, this.last] = [path, text];
    return undefined;
  }

  /** The first free name beside the file, such as `game-2.json`, and then one in the temporary folder. */
  private spares(): string[] {
    const numbered = (number: number): string => this.path.replace(/(\.\w+)?$/, `-${number}$1`);
    let number = 2;
    while (this.io.exists(numbered(number))) number++;
    return [numbered(number), `${this.io.temporaryFolder}/digfield-${randomSeed().slice(0, 8)}.json`];
  }
}

const UNSAVED = "The game goes on, unsaved.";

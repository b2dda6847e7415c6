import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { Match, type MatchOptions, nthSeed, readSave, type Seed, type Settings } from "@digfield/play";
import { fromFlags, inFile } from "../status.ts";
import { SaveFile } from "./save-file.ts";

/** One run of the command: the match in hand, the seeds of its boards, and its save file. */
export class Session {
  /** Whether to keep news of the save file off stderr. */
  quiet = false;
  private boards = 1;

  private constructor(
    private readonly io: ConsoleIO,
    private readonly seed: Seed | undefined,
    private readonly file: SaveFile | undefined,
    private current: Match,
    /** The path that the match came from, if it was resumed. */
    private readonly resumedFrom?: string,
  ) {}

  /** Resumes the save file or deals a board. A file that does not load ends the command before any write. */
  static async open(io: ConsoleIO, options: MatchOptions, path: string | undefined): Promise<Session> {
    const fresh = fromFlags(() => Match.create(options));
    if (path === undefined) return new Session(io, options.seed, undefined, fresh);
    if (io.exists(path)) {
      const text = await io.readFile(path);
      const resumed = inFile(path, () => readSave(text, options));
      return new Session(io, options.seed, new SaveFile(io, path, text), resumed, path);
    }
    const session = new Session(io, options.seed, new SaveFile(io, path, undefined), fresh);
    session.store();
    return session;
  }

  /** What there is to tell of the save file, if it is not where the player asked. */
  get saveNotice(): string | undefined {
    return this.file?.notice;
  }

  get match(): Match {
    return this.current;
  }

  /** Carries on with `match`. */
  update(match: Match): void {
    if (match === this.current) return;
    this.current = match;
    this.store();
  }

  /** Deals the next board of the series, like the last but for `change`. One that is refused uses up no seed. */
  another(change: Settings = {}): Match {
    const match = this.current.another({ ...change, seed: nthSeed(this.seed, this.boards + 1) });
    this.boards++;
    return match;
  }

  /** Takes the seed of the next board. */
  nextSeed(): Seed | undefined {
    return nthSeed(this.seed, ++this.boards);
  }

  /** The first words: `invitation` for a game that is on, and `advice` for one that is over already. */
  greeting(invitation: string, advice: string): string {
    const playing = this.current.status === "playing";
    if (this.resumedFrom === undefined) return playing ? invitation : `${this.current.narration()} ${advice}`;
    const file = printable(this.resumedFrom);
    return playing
      ? `Resumed from ${file}, with its own board and settings. ${invitation}`
      : `The game in ${file} is finished. ${advice}`;
  }

  /** Says the last words on the save file. A game that no file would take is printed, so that it can still be kept. */
  close(): void {
    if (this.quiet && this.saveNotice) this.io.printError(`digfield: ${this.saveNotice}`);
    const text = this.file?.unsaved?.trimEnd();
    if (text)
      this.io.printError(`digfield: To keep the game, copy the next line into a file.\n${printable(text)}`);
  }

  private store(): void {
    const told = this.saveNotice;
    this.file?.write(`${JSON.stringify(this.current.save())}\n`);
    if (this.saveNotice && this.saveNotice !== told && !this.quiet)
      this.io.printError(`digfield: ${this.saveNotice}`);
  }
}

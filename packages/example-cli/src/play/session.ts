import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import {
  DigfieldError,
  Match,
  type MatchOptions,
  nthSeed,
  readSave,
  type Seed,
  type Settings,
} from "@digfield/play";
import { fromFlags, inFile } from "../status.ts";

/** One run of the command: the match in hand, the seeds of its boards, and its save file. */
export class Session {
  /** Why the last write of the save file failed, if it did. */
  saveProblem: string | undefined;
  /** Whether to keep that off stderr. */
  quiet = false;
  private boards = 1;

  private constructor(
    private readonly io: ConsoleIO,
    private readonly seed: Seed | undefined,
    private readonly file: string | undefined,
    private readonly resumed: boolean,
    private current: Match,
  ) {}

  /** Resumes the save file or deals a board. A file that does not load ends the command before any write. */
  static async open(io: ConsoleIO, options: MatchOptions, file: string | undefined): Promise<Session> {
    const fresh = fromFlags(() => Match.create(options));
    if (file !== undefined && io.exists(file)) {
      const text = await io.readFile(file);
      const resumed = inFile(file, () => readSave(text, options));
      return new Session(io, options.seed, file, true, resumed);
    }
    const session = new Session(io, options.seed, file, false, fresh);
    session.store();
    return session;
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
    if (!this.resumed) return playing ? invitation : `${this.current.narration()} ${advice}`;
    const file = printable(String(this.file));
    return playing
      ? `Resumed from ${file}, with its own board and settings. ${invitation}`
      : `The game in ${file} is finished. ${advice}`;
  }

  private store(): void {
    if (this.file === undefined) return;
    try {
      this.io.writeFile(this.file, `${JSON.stringify(this.current.save())}\n`);
      this.saveProblem = undefined;
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      const problem = `${error.message} The game goes on, unsaved.`;
      if (problem !== this.saveProblem && !this.quiet) this.io.printError(`digfield: ${problem}`);
      this.saveProblem = problem;
    }
  }
}

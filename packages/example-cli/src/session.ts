import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, printable, type Seed } from "@digfield/grid";
import type { Playable } from "./engine.ts";
import { inFile, parseSave } from "./files.ts";
import { fromFlags } from "./status.ts";

/** How a game comes by its boards. */
export interface Dealer<Game, Change = never> {
  /** The board that the command's flags ask for. */
  first(seed: Seed | undefined): Game;
  /** A new board with the settings of `game`, but for those in `change`. */
  another(game: Game, seed: Seed | undefined, change?: Change): Game;
  /** What to tell the player of a new board. */
  announce(game: Game): string;
  load(saved: unknown): Game;
}

/** The options that every game has. */
export interface SessionOptions {
  /** Deals the same boards every time. */
  seed?: Seed;
  /** A file to resume or start, and to write after every move. */
  save?: string;
  /** Whether to play for a program, in JSON lines. */
  json?: boolean;
}

/** Under `--seed S` the boards are dealt from `S`, `S/2`, `S/3` and so on. */
export function nthSeed(seed: Seed | undefined, board: number): Seed | undefined {
  return seed === undefined || board === 1 ? seed : `${seed}/${board}`;
}

/** One run of the command: the game in hand, the seeds of its boards, and its save file. */
export class Session<Game extends Playable<Game>, Change = never> {
  /** Why the last write of the save file failed, if it did. */
  saveProblem: string | undefined;
  /** Whether to keep that off stderr. */
  quiet = false;
  private boards = 1;

  private constructor(
    private readonly io: ConsoleIO,
    private readonly dealer: Dealer<Game, Change>,
    private readonly options: SessionOptions,
    private current: Game,
    /** The file that the game came from, if it was resumed. */
    private readonly resumedFrom: string | undefined,
  ) {}

  /** Resumes the save file or deals a board. A file that does not load ends the command before any write. */
  static async open<Game extends Playable<Game>, Change>(
    io: ConsoleIO,
    dealer: Dealer<Game, Change>,
    options: SessionOptions,
  ): Promise<Session<Game, Change>> {
    const fresh = fromFlags(() => dealer.first(options.seed));
    const { save } = options;
    if (save !== undefined && io.exists(save)) {
      const text = await io.readFile(save);
      return new Session(
        io,
        dealer,
        options,
        inFile(save, () => dealer.load(parseSave(text))),
        save,
      );
    }
    const session = new Session(io, dealer, options, fresh, undefined);
    session.store();
    return session;
  }

  get game(): Game {
    return this.current;
  }

  /** Carries on with `game`, and says whether it differs from the one in hand. */
  update(game: Game): boolean {
    if (game === this.current) return false;
    this.current = game;
    this.store();
    return true;
  }

  /** Takes back a move, and gives what to tell the player. */
  undo(): string {
    return this.update(this.current.undo()) ? "Took back the last move." : "There is nothing to undo.";
  }

  /** Starts a new board like the last, by default from the next seed, and gives what to tell the player. */
  renew(seed?: Seed, change?: Change): string {
    this.update(
      this.dealer.another(this.current, seed ?? nthSeed(this.options.seed, this.boards + 1), change),
    );
    if (seed === undefined) this.boards++;
    return this.dealer.announce(this.current);
  }

  /** The first words: `invitation` for a game that is on, and `advice` for one that is over already. */
  greeting(invitation: string, advice: string): string {
    const playing = this.current.status === "playing";
    if (this.resumedFrom === undefined)
      return playing ? invitation : `The opening revealed everything. ${advice}`;
    const file = printable(this.resumedFrom);
    return playing
      ? `Resumed from ${file}, with its own board and settings. ${invitation}`
      : `The game in ${file} is finished. ${advice}`;
  }

  private store(): void {
    if (this.options.save === undefined) return;
    try {
      this.io.writeFile(this.options.save, `${JSON.stringify(this.current.save())}\n`);
      this.saveProblem = undefined;
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      const problem = `${error.message} The game goes on, unsaved.`;
      if (problem !== this.saveProblem && !this.quiet) this.io.printError(`digfield: ${problem}`);
      this.saveProblem = problem;
    }
  }
}

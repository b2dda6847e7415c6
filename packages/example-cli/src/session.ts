import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, type Seed } from "@digfield/grid";
import { inFile, parseSave } from "./files.ts";
import { fromFlags } from "./status.ts";

/** What both engines' games have in common. */
export interface Playable<Game> {
  readonly status: "playing" | "won" | "lost";
  undo(): Game;
  view(): unknown;
  save(): object;
}

/** How a game comes by its boards. */
export interface Dealer<Game> {
  /** The board that the command's flags ask for. */
  first(seed: Seed | undefined): Game;
  /** A new board with the settings of `game`. */
  another(game: Game, seed: Seed | undefined): Game;
  load(saved: unknown): Game;
}

/** The options that every game has. */
export interface SessionOptions {
  /** Deals the same boards every time. */
  seed?: Seed;
  /** A file to resume or start, and to write after every move. */
  save?: string;
}

/** One run of the command: the game in hand, the seeds of its boards, and its save file. */
export class Session<Game extends Playable<Game>> {
  private boards = 1;
  private lastSaveError: string | undefined;

  private constructor(
    private readonly io: ConsoleIO,
    private readonly dealer: Dealer<Game>,
    private readonly options: SessionOptions,
    private current: Game,
    /** The file that the game came from, if it was resumed. */
    readonly resumedFrom: string | undefined,
  ) {}

  /** Resumes the save file or deals a board. A file that does not load ends the command before any write. */
  static async open<Game extends Playable<Game>>(
    io: ConsoleIO,
    dealer: Dealer<Game>,
    options: SessionOptions,
  ): Promise<Session<Game>> {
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

  /** Starts a new board, by default like the last. Under `--seed S` the boards follow as `S/2`, `S/3` and so on. */
  renew(deal: (seed: Seed | undefined) => Game = (seed) => this.dealer.another(this.current, seed)): void {
    const { seed } = this.options;
    this.update(deal(seed === undefined ? undefined : `${seed}/${this.boards + 1}`));
    this.boards++;
  }

  private store(): void {
    if (this.options.save === undefined) return;
    try {
      this.io.writeFile(this.options.save, `${JSON.stringify(this.current.save())}\n`);
      this.lastSaveError = undefined;
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      if (error.message !== this.lastSaveError)
        this.io.printError(`digfield: ${error.message} The game goes on, unsaved.`);
      this.lastSaveError = error.message;
    }
  }
}

import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { Match, type MatchOptions, readSave, type Seed, type Settings } from "@digfield/play";
import { jsonLine } from "../json-line.ts";
import { fromFlags, inFile } from "../status.ts";
import { SaveFile } from "./save-file.ts";
import { SeedSeries } from "./seed-series.ts";
import { SpareFiles } from "./spare-files.ts";

/** One run of the command: the match in hand, the seeds of its boards, and its save file. */
export class Session {
  /** Whether to keep news of the save file off stderr. */
  quiet = false;
  private readonly seeds: SeedSeries;
  /** Whether the board in hand came from the file, and was not dealt in this run. */
  private onResumedBoard: boolean;

  private constructor(
    private readonly io: ConsoleIO,
    seed: Seed | undefined,
    private readonly file: SaveFile | undefined,
    private current: Match,
    /** The path that the match came from, if it was resumed. */
    private readonly resumedFrom?: string,
  ) {
    this.seeds = new SeedSeries(seed, current);
    this.onResumedBoard = resumedFrom !== undefined;
  }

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

  /** The seed of the next board. */
  get nextSeed(): Seed | undefined {
    return this.seeds.next;
  }

  /** Deals the next board of the series, like the last but for `change`. Nothing changes until it is started. */
  another(change: Settings = {}): Match {
    return this.current.another({ ...change, seed: this.nextSeed });
  }

  /** What to ask a person before a new board is started, if that would drop anything. */
  get questionBeforeNew(): string | undefined {
    if (this.file && this.saveHasWork)
      return `Leave this game for a new board, which replaces it in ${printable(this.file.path)}?`;
    return this.isUnderWay ? "Leave this game for a new board?" : undefined;
  }

  /** Whether a game under way would be lost if the command ended now. */
  get isUnsaved(): boolean {
    return this.isUnderWay && !this.file?.upToDate;
  }

  /** Goes on with a new board, in place of the game in hand. */
  start(board: Match): void {
    this.seeds.take(board);
    this.onResumedBoard = false;
    this.update(board);
  }

  /**
   * Starts a new board where there is nobody to ask. The saved game is first copied to a spare file, unless this run
   * has played it from its deal to its end.
   */
  startUnasked(board: Match): void {
    const isDone = this.current.status !== "playing" && !this.onResumedBoard;
    const spare = this.file && !isDone && this.saveHasWork && this.file.setAside();
    if (spare) this.io.printError(`digfield: The last game is kept in ${printable(spare)}.`);
    this.start(board);
  }

  /** Keeps a game with no save file, once a person's input has ended and they cannot be asked. */
  rescue(): void {
    const spare = !this.file && this.isUnderWay && new SpareFiles(this.io).create(this.saveText());
    if (spare)
      this.io.printError(`digfield: The game is kept. To go on with it, add: --save ${printable(spare)}`);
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

  /** Whether the game is on, and has moves, even undone ones. */
  private get isUnderWay(): boolean {
    return this.current.status === "playing" && this.current.length > 0;
  }

  /** Whether the save holds what a seed could not bring back: moves, or a board from elsewhere. */
  private get saveHasWork(): boolean {
    return this.current.played > 0 || this.current.save().seed === undefined;
  }

  private saveText(): string {
    return `${jsonLine(this.current.save())}\n`;
  }

  private store(): void {
    const told = this.saveNotice;
    this.file?.write(this.saveText());
    if (this.saveNotice && this.saveNotice !== told && !this.quiet)
      this.io.printError(`digfield: ${this.saveNotice}`);
  }
}

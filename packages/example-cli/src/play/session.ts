import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { Match, type MatchOptions, readSave, type Seed, type Settings } from "@digfield/play";
import { jsonLine } from "../json-line.ts";
import { asUsageErrors, withFileName } from "../status.ts";
import { BackupFiles } from "./backup-files.ts";
import { SaveFile } from "./save-file.ts";
import { SeedSeries } from "./seed-series.ts";

/** One run of the command: the current match, the seeds of its boards, and its save file. */
export class Session {
  /** Whether to hold back messages about the save file until the session closes. */
  quiet = false;
  private readonly seeds: SeedSeries;
  /** Whether the current board was loaded from the file rather than dealt in this run. */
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

  /** Resumes the save file or deals a board. If the file is invalid, this rejects before anything is written. */
  static async open(io: ConsoleIO, options: MatchOptions, path: string | undefined): Promise<Session> {
    const fresh = asUsageErrors(() => Match.create(options));
    if (path === undefined) return new Session(io, options.seed, undefined, fresh);
    if (io.exists(path)) {
      const text = await io.readFile(path);
      const resumed = withFileName(path, () => readSave(text, options));
      return new Session(io, options.seed, new SaveFile(io, path, text), resumed, path);
    }
    const session = new Session(io, options.seed, new SaveFile(io, path, undefined), fresh);
    session.store();
    return session;
  }

  /** A message for the player, if the game could not be saved in the requested file. */
  get saveNotice(): string | undefined {
    return this.file?.notice;
  }

  get match(): Match {
    return this.current;
  }

  /** Replaces the current match, and saves it. */
  update(match: Match): void {
    if (match === this.current) return;
    this.current = match;
    this.store();
  }

  /** The seed of the next board. */
  get nextSeed(): Seed | undefined {
    return this.seeds.next;
  }

  /** Deals the next board of the series, with the current settings and `change`. The session is not modified. */
  another(change: Settings = {}): Match {
    return this.current.another({ ...change, seed: this.nextSeed });
  }

  /** The confirmation to ask for before starting a new board, or `undefined` if nothing would be lost. */
  get newBoardQuestion(): string | undefined {
    if (this.file && this.saveHasWork)
      return `Leave this game for a new board, which replaces it in ${printable(this.file.path)}?`;
    return this.isInProgress ? "Leave this game for a new board?" : undefined;
  }

  /** Whether a game in progress would be lost if the command ended now. */
  get isUnsaved(): boolean {
    return this.isInProgress && !this.file?.upToDate;
  }

  /** Replaces the current game with a new board. */
  start(board: Match): void {
    this.seeds.advance(board);
    this.onResumedBoard = false;
    this.update(board);
  }

  /**
   * Starts a new board when no confirmation is possible. The saved game is first copied to a backup file, unless it was
   * both dealt and finished in this run.
   */
  startWithBackup(board: Match): void {
    const isDone = this.current.status !== "playing" && !this.onResumedBoard;
    const backup = this.file && !isDone && this.saveHasWork && this.file.backUp();
    if (backup) this.io.printError(`digfield: The previous game is saved in ${printable(backup)}.`);
    this.start(board);
  }

  /**
   * Saves a game in progress that has no save file. It is called when a terminal's input ends without a confirmation.
   */
  saveToTemporaryFile(): void {
    const backup = !this.file && this.isInProgress && new BackupFiles(this.io).create(this.saveText());
    if (backup)
      this.io.printError(`digfield: The game was saved. To resume it, add: --save ${printable(backup)}`);
  }

  /** Returns the opening message. It ends with `ifPlaying`, or with `ifFinished` if the game is already over. */
  greeting(ifPlaying: string, ifFinished: string): string {
    const playing = this.current.status === "playing";
    if (this.resumedFrom === undefined)
      return playing ? ifPlaying : `${this.current.narration()} ${ifFinished}`;
    const file = printable(this.resumedFrom);
    return playing
      ? `Resumed from ${file}, with its own board and settings. ${ifPlaying}`
      : `The game in ${file} is finished. ${ifFinished}`;
  }

  /**
   * Prints any message that was held back. A game that could not be saved is printed, so that the player can keep it.
   */
  close(): void {
    if (this.quiet && this.saveNotice) this.io.printError(`digfield: ${this.saveNotice}`);
    const text = this.file?.unsaved?.trimEnd();
    if (text)
      this.io.printError(`digfield: To keep the game, copy the next line into a file.\n${printable(text)}`);
  }

  /** Whether the game is unfinished and has moves, including undone ones. */
  private get isInProgress(): boolean {
    return this.current.status === "playing" && this.current.length > 0;
  }

  /** Whether the save contains something that a seed cannot recreate: moves, or an imported board. */
  private get saveHasWork(): boolean {
    return this.current.played > 0 || this.current.save().seed === undefined;
  }

  private saveText(): string {
    return `${jsonLine(this.current.save())}\n`;
  }

  private store(): void {
    const previousNotice = this.saveNotice;
    this.file?.write(this.saveText());
    if (this.saveNotice && this.saveNotice !== previousNotice && !this.quiet)
      this.io.printError(`digfield: ${this.saveNotice}`);
  }
}

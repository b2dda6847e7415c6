import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";
import { attempt } from "../status.ts";
import { BackupFiles } from "./backup-files.ts";

const UNSAVED = "The game continues without saving.";

/**
 * The `--save` file. It overwrites only the contents that it last read or wrote, and otherwise switches to a backup
 * file.
 */
export class SaveFile {
  /** A message for the player, if a write failed or went to another file. */
  notice: string | undefined;
  /** The latest save, if it is within the size limit but could not be written anywhere. */
  unsaved: string | undefined;
  /** Whether the file contains the latest save. */
  upToDate = true;
  private readonly backups: BackupFiles;

  /** @param last - The file's contents, or `undefined` if it does not exist. */
  constructor(
    private readonly io: ConsoleIO,
    public path: string,
    private last: string | undefined,
  ) {
    this.backups = new BackupFiles(io, path);
  }

  write(text: string): void {
    const failed = this.tryWrite(text);
    const tooBig = failed?.code === "limit-exceeded";
    const backup = failed && !tooBig ? this.backups.create(text) : undefined;
    if (failed)
      this.notice = `${failed.message} ${backup ? `The game is saved in ${printable(backup)} instead.` : UNSAVED}`;
    else if (!this.upToDate) this.notice = undefined;
    this.upToDate = !failed || backup !== undefined;
    this.unsaved = this.upToDate || tooBig ? undefined : text;
    if (this.upToDate) [this.path, this.last] = [backup ?? this.path, text];
  }

  /**
   * Copies the game to a backup file and returns its path. If that fails, the next write will not overwrite this file.
   */
  backUp(): string | undefined {
    const text = this.unsaved ?? this.last;
    const backup = text && this.backups.create(text);
    if (!backup) this.last = undefined;
    return backup;
  }

  /** Writes the file, and returns the error if that fails. */
  private tryWrite(text: string): DigfieldError | undefined {
    const written = attempt(() => this.io.updateFile(this.path, text, this.last));
    if (written instanceof DigfieldError) return written;
    if (written) return undefined;
    const cause =
      this.last === undefined ? `${this.path} already exists` : `Another program has changed ${this.path}`;
    return new DigfieldError("io-failed", `${cause}, so it was not overwritten.`);
  }
}

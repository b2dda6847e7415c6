import type { ConsoleIO } from "@digfield/console-io";
import { randomSeed } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";
import { attempt } from "../status.ts";

/** Creates files for games that would otherwise be lost. It never overwrites a file. */
export class BackupFiles {
  /** The next number to try in a file name. */
  private next = 2;

  /** @param path - The file that the backups are named after. Without it, they go in the temporary folder. */
  constructor(
    private readonly io: ConsoleIO,
    private readonly path?: string,
  ) {}

  /**
   * Writes a text to the first free name such as `game-2.json`, or else in the temporary folder. Returns the path, or
   * `undefined` if no file could be written.
   */
  create(text: string): string | undefined {
    const temporary = (): string => `${this.io.temporaryFolder}/digfield-${randomSeed().slice(0, 8)}.json`;
    const { path } = this;
    const numbered = path && ((): string => path.replace(/(\.\w+)?$/, `-${this.next++}$1`));
    return (numbered && this.createAtFirstFree(text, numbered)) || this.createAtFirstFree(text, temporary);
  }

  /** Another process may create a file after the check that its name is free, so the write is conditional too. */
  private createAtFirstFree(text: string, nextPath: () => string): string | undefined {
    for (;;) {
      const path = nextPath();
      const written = attempt(() => !this.io.exists(path) && this.io.updateFile(path, text, undefined));
      if (written instanceof DigfieldError) return undefined;
      if (written) return path;
    }
  }
}

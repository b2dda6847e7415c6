import type { ConsoleIO } from "@digfield/console-io";
import { randomSeed } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";

/** New files for games that would otherwise be lost. It never replaces a file. */
export class SpareFiles {
  /** The names before this one have been tried. */
  private next = 2;

  /** @param path - The file that they are named after. With none, they go in the temporary folder. */
  constructor(
    private readonly io: ConsoleIO,
    private readonly path?: string,
  ) {}

  /**
   * Writes a text to the first free name such as `game-2.json`, or else in the temporary folder. Returns the path, or
   * `undefined` if no file will take it.
   */
  create(text: string): string | undefined {
    const temporary = (): string => `${this.io.temporaryFolder}/digfield-${randomSeed().slice(0, 8)}.json`;
    const { path } = this;
    const numbered = path && ((): string => path.replace(/(\.\w+)?$/, `-${this.next++}$1`));
    return (numbered && this.createAtFirstFree(text, numbered)) || this.createAtFirstFree(text, temporary);
  }

  /** Another command may take a free name before this one writes to it, so only the write itself tells. */
  private createAtFirstFree(text: string, nextPath: () => string): string | undefined {
    try {
      for (;;) {
        const path = nextPath();
        if (!this.io.exists(path) && this.io.updateFile(path, text, undefined)) return path;
      }
    } catch (error) {
      if (error instanceof DigfieldError) return undefined;
      throw error;
    }
  }
}

import { ConsoleIO } from "@digfield/console-io";
import type { Seed } from "@digfield/play";
import { play } from "./commands/play.ts";
import { statusOf } from "./status.ts";

/** The flags of `digfield bonedig`. */
export interface BoneDigOptions {
  /** The number of rows and of columns. */
  size?: number;
  /** The number of bones in each line. */
  lines?: readonly number[];
  /** Deals the same boards every time. */
  seed?: Seed;
  /** A file to resume or start, and to write after every move. */
  save?: string;
  /** Whether to play for a program, in JSON lines. */
  json?: boolean;
  /** Whether to print the map of the bones after the player's grid. The default is to print it. */
  map?: boolean;
}

/** BoneDig at a console. */
export class BoneDig {
  private constructor(private readonly options: BoneDigOptions) {}

  /** Plays one game (B1), closes the console, and gives the exit status. */
  static main(options: BoneDigOptions = {}, io: ConsoleIO = new ConsoleIO()): Promise<number> {
    return statusOf(io, () => new BoneDig(options).playOn(io));
  }

  private playOn(io: ConsoleIO): Promise<number> {
    const { size, lines, seed } = this.options;
    return play({ game: "bonedig", size, lines, seed }, this.options, io);
  }
}

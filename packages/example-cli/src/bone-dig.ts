import { ConsoleIO } from "@digfield/console-io";
import type { Seed } from "@digfield/play";
import { play } from "./commands/play.ts";
import { runAndClose } from "./status.ts";

/** The options of {@link BoneDig.main}, which match the flags of `digfield bonedig`. */
export interface BoneDigOptions {
  /** The number of rows and of columns. */
  size?: number;
  /** The number of bones in each line. */
  lines?: readonly number[];
  /** The random seed. The same seed always deals the same boards. */
  seed?: Seed;
  /** The path of a save file. It is resumed if it exists, and is written after every move. */
  save?: string;
  /** Whether to read requests and write responses as JSON lines, instead of prompting. */
  json?: boolean;
  /** Whether to print the map of the bones after the player's grid. The default is `true`. */
  map?: boolean;
}

/** Runs BoneDig on a console. */
export class BoneDig {
  private constructor(private readonly options: BoneDigOptions) {}

  /** Plays one game, closes the console, and resolves to the exit status. */
  static main(options: BoneDigOptions = {}, io: ConsoleIO = new ConsoleIO()): Promise<number> {
    return runAndClose(io, () => new BoneDig(options).playOn(io));
  }

  private playOn(io: ConsoleIO): Promise<number> {
    const { size, lines, seed } = this.options;
    return play({ game: "bonedig", size, lines, seed }, this.options, io);
  }
}

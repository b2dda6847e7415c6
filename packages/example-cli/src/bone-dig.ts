import type { Position, Yard, YardOptions } from "@digfield/bonedig";
import { ConsoleIO } from "@digfield/console-io";
import { counted } from "@digfield/grid/internal";
import { playJson } from "./json-mode.ts";
import { type LineGame, playLines } from "./line-mode.ts";
import { Session, type SessionOptions } from "./session.ts";
import { statusOf } from "./status.ts";
import { outside, where } from "./words.ts";
import { yardDealer } from "./yard-dealer.ts";
import { yardEngine } from "./yard-engine.ts";
import { mapText, yardText } from "./yard-text.ts";

/** The flags of `digfield bonedig`. */
export interface BoneDigOptions extends YardOptions, SessionOptions {
  /** Whether to print the map of the bones after the player's grid. The default is to print it. */
  map?: boolean;
}

/** BoneDig at a console. */
export class BoneDig {
  private constructor(
    private readonly session: Session<Yard>,
    private readonly colour: boolean,
    private readonly map: boolean,
  ) {}

  /** Plays one game (B1), closes the console, and gives the exit status. */
  static main(options: BoneDigOptions = {}, io: ConsoleIO = new ConsoleIO()): Promise<number> {
    return statusOf(io, async () => {
      const session = await Session.open(io, yardDealer(options), options);
      if (options.json) return playJson(io, session, yardEngine);
      return playLines(
        io,
        session,
        yardEngine,
        new BoneDig(session, io.colour, options.map ?? true).lineGame(),
      );
    });
  }

  private lineGame(): LineGame {
    const { session } = this;
    return {
      rules:
        "BoneDig: a dog has buried lines of bones, across and down. Dig them all up.\nA . is not dug, an o is dug and empty, and an X is a bone.",
      commands: [],
      size: () => {
        const { size } = session.game.view();
        return { rows: size, columns: size };
      },
      boards: () =>
        yardText(session.game.view(), this.colour) + (this.map ? `\n${mapText(session.game)}` : ""),
      guess: (at) => this.dig(at),
      ending: () => `You won! You found every bone in ${counted(session.game.view().digs, "dig")}.`,
    };
  }

  private dig(at: Position): string {
    const move = this.session.game.dig(at);
    this.session.update(move.game);
    const { cells, size } = move.game.view();
    if (move.ok) return `${where(at)}: ${cells[at.row][at.column] === "bone" ? "a bone!" : "nothing there."}`;
    if (move.reason === "out-of-bounds") return outside(at, "yard", size, size);
    return `${where(at)} is already dug, so there is nothing new.`;
  }
}

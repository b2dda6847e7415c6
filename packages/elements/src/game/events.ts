import type { Match } from "@digfield/play";

/** The `detail` of a `digfield-change` event, which fires when the player changes the game. */
export interface GameChange {
  /** What the player did: a move, an undo, a redo or a new game. */
  cause: "move" | "undo" | "redo" | "new";
  /** The game after the change. Check its `status` to see whether it has ended. */
  match: Match;
  /** The elapsed time, in whole seconds. */
  seconds: number;
}

/** The `detail` of a `digfield-refusal` event, which fires when the rules do not allow the player's move. */
export interface GameRefusal {
  /** The explanation that was shown to the player. */
  message: string;
}

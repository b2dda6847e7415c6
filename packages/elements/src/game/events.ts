import type { Match } from "@digfield/play";

/** The detail of the `digfield-change` event, which tells that the player has changed the game. */
export interface GameChange {
  /** What the player did. */
  cause: "move" | "undo" | "redo" | "new";
  /** The game as it stands. Its `status` tells whether it has ended. */
  match: Match;
  /** The time on the clock. */
  seconds: number;
}

/** The detail of the `digfield-refusal` event, which tells that the rules have refused the player's move. */
export interface GameRefusal {
  /** What the player was told. */
  message: string;
}

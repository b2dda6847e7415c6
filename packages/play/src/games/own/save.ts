import type { PlayedMove } from "@digfield/truefalse";
import type { Tile } from "../../tile.ts";
import type { Settings } from "../settings.ts";

export const OWN_FORMAT = { name: "digfield-game", latest: 1 } as const;

/**
 * All that the player can see of a game from {@link defineGame}, as plain JSON.
 * @category Your own game
 */
export interface OwnView {
  /** Whether the game is in progress, won or lost. */
  status: "playing" | "won" | "lost";
  /** The tiles, as `cells[row][column]`. */
  cells: Tile[][];
}

/**
 * A game from {@link defineGame} as plain JSON. It contains the first state, so it is as secret as that is.
 * @category Your own game
 */
export interface SavedOwnGame {
  /** The name of the save format. */
  format: "digfield-game";
  /** The version of the format. */
  version: 1;
  /** The name of the game. */
  game: string;
  /** The value of each of its settings. */
  settings: Settings;
  /** The seed that dealt it. */
  seed?: string;
  /** The state that it was dealt. Loading replays the moves from it, so a changed `deal` cannot alter a saved game. */
  state: unknown;
  /** Each move, oldest first. */
  moves: PlayedMove[];
}

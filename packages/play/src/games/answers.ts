// What a definition's coach returns. The solvers' answers have all these members, and more.
import type { Position } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";

/**
 * The move to make next, and why.
 * @category Your own game
 */
export interface GameHint {
  /** The cell to play. */
  position: Position;
  /** A sentence or two for the player. */
  text: string;
}

/**
 * The probabilities in a position.
 * @category Your own game
 */
export interface Chances {
  /** One grid for each of the game's layers, as `chances[layer][row][column]`, with `null` where there is no figure. */
  chances: (number | null)[][][];
  /** Whether the figures are exact, and not estimates. The default is `true`. */
  exact?: boolean;
  /** Whether each figure is only a share of the possible layouts, and not a true probability. */
  share?: boolean;
  /** Whether the estimates are too imprecise to show, apart from a 0 or a 1. */
  rough?: boolean;
}

/**
 * A move, with the states before and after it.
 * @category Your own game
 */
export interface Turn<State> extends PlayedMove {
  /** The state that the move was made in. */
  before: State;
  /** The state that it led to. */
  after: State;
}

/**
 * The judgement of a game.
 * @category Your own game
 */
export interface GameReview {
  /** A sentence or two on the whole game. */
  summary: string;
  /** One entry for each move, oldest first. */
  moves: {
    /** The cell that was played. */
    position: Position;
    /** A sentence or two on the move. */
    text: string;
    /** A better move, if there was one. A review stops at such moves. */
    better?: {
      /** The cell that was better. */
      position: Position;
    } | null;
  }[];
}

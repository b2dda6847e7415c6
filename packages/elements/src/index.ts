/**
 * Web components for all four games. Importing this module registers `<digfield-game>` ({@link GameElement}), a
 * complete game, and `<digfield-board>` ({@link GameDisplay}), which only draws a board.
 * @module @digfield/elements
 */
import "./board.ts";
import { define } from "./define.ts";
import { acceptEmptyValues } from "./game/empty-values.ts";
import type { GameChange, GameEdit, GameHelp, GameRefusal } from "./game/events.ts";
import { GameElement } from "./game/game-element.ts";

export { type BoardClick, type BoardMove, type BoardPoint, type BoardPress, GameDisplay } from "./board.ts";
export { formatTime } from "./game/clock.ts";
export { judgeLossInWorker } from "./worker/judge-loss.ts";
export { type GameChange, type GameEdit, GameElement, type GameHelp, type GameRefusal };

acceptEmptyValues(GameElement);
define("digfield-game", GameElement);

declare global {
  interface HTMLElementTagNameMap {
    "digfield-game": GameElement;
  }
  interface GlobalEventHandlersEventMap {
    "digfield-change": CustomEvent<GameChange>;
    "digfield-edit": CustomEvent<GameEdit>;
    "digfield-help": CustomEvent<GameHelp>;
    "digfield-refusal": CustomEvent<GameRefusal>;
  }
}

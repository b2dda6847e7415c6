/**
 * A board and a whole game, as custom elements. Importing this defines `<digfield-board>` and `<digfield-game>`.
 * @module @digfield/elements
 */
import "./board.ts";
import { define } from "./define.ts";
import type { GameChange, GameRefusal } from "./game/events.ts";
import { GameElement } from "./game/game-element.ts";

export { type BoardMove, GameDisplay } from "./board.ts";
export { formatTime } from "./game/clock.ts";
export { type GameChange, GameElement, type GameRefusal };

define("digfield-game", GameElement);

declare global {
  interface HTMLElementTagNameMap {
    "digfield-game": GameElement;
  }
  interface HTMLElementEventMap {
    "digfield-change": CustomEvent<GameChange>;
    "digfield-refusal": CustomEvent<GameRefusal>;
  }
}

/**
 * `<digfield-board>` alone, with no engine. Importing this defines the element.
 * @module @digfield/elements/board
 */
import { type BoardMove, GameDisplay } from "./board/game-display.ts";
import { define } from "./define.ts";

export { type BoardMove, GameDisplay };

define("digfield-board", GameDisplay);

declare global {
  interface HTMLElementTagNameMap {
    "digfield-board": GameDisplay;
  }
  interface HTMLElementEventMap {
    "digfield-move": CustomEvent<BoardMove>;
  }
}

/**
 * Importing this module registers `<digfield-board>` only. It loads no game engine.
 * @module @digfield/elements/board
 */
import type { BoardClick, BoardMove, BoardPoint, BoardPress } from "./board/events.ts";
import { GameDisplay } from "./board/game-display.ts";
import { define } from "./define.ts";

export { type BoardClick, type BoardMove, type BoardPoint, type BoardPress, GameDisplay };

define("digfield-board", GameDisplay);

declare global {
  interface HTMLElementTagNameMap {
    "digfield-board": GameDisplay;
  }
  // The events bubble, so this types them for listeners on elements, `document` and `window`.
  interface GlobalEventHandlersEventMap {
    "digfield-click": CustomEvent<BoardClick>;
    "digfield-move": CustomEvent<BoardMove>;
    "digfield-point": CustomEvent<BoardPoint>;
    "digfield-press": CustomEvent<BoardPress>;
    "digfield-release": CustomEvent<BoardPoint>;
  }
}

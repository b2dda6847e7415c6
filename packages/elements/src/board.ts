/**
 * Importing this module registers `<digfield-board>` only. It loads no game engine.
 * @module @digfield/elements/board
 */
import type { BoardMove } from "./board/events.ts";
import { GameDisplay } from "./board/game-display.ts";
import { define } from "./define.ts";

export { type BoardMove, GameDisplay };

define("digfield-board", GameDisplay);

declare global {
  interface HTMLElementTagNameMap {
    "digfield-board": GameDisplay;
  }
  // The event bubbles, so this types it for listeners on elements, `document` and `window`.
  interface GlobalEventHandlersEventMap {
    "digfield-move": CustomEvent<BoardMove>;
  }
}

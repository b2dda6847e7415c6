// The game's own shortcuts need the focus to be inside it. The ones here work anywhere on the page.
import type { GameElement } from "@digfield/elements";

/** Listens for the page's shortcuts. A dialog or an open menu keeps the keys to itself. */
export function listenForShortcuts(game: GameElement): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.altKey || document.querySelector('dialog[open], [role="menu"]')) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return;
      event.preventDefault();
      if (event.shiftKey) game.redo();
      else game.undo();
      return;
    }
    const action = event.shiftKey ? undefined : actionOf(key, game);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    action();
    game.focus();
  };
  // The capture phase comes before the menu bar, which takes every letter.
  addEventListener("keydown", onKey, { capture: true });
}

/** A letter acts from outside the game only when the game waits for it, so a stray one never ends a game in progress. */
function actionOf(key: string, game: GameElement): (() => void) | undefined {
  // The game under the editor is not shown, and the editor has its own letters.
  if (game.editor) return undefined;
  const isOver = game.match !== undefined && game.match.status !== "playing";
  if (key === "f2" || (key === "n" && isOver)) return () => game.newGame();
  if (key === "t" && isOver) return () => game.retry();
  if ((key === "p" || key === "escape") && game.paused) return () => game.play();
  return undefined;
}

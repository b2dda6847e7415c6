import type { Commands } from "./menus.ts";

const KEYS = new Map<string, (commands: Commands) => void>(
  Object.entries({
    u: (commands: Commands) => commands.undo(),
    n: (commands: Commands) => commands.newGame(),
    h: (commands: Commands) => commands.hint(),
    o: (commands: Commands) => commands.nextOdds(),
    r: (commands: Commands) => commands.review(),
    pageup: (commands: Commands) => commands.stepReview(-1),
    pagedown: (commands: Commands) => commands.stepReview(1),
    escape: (commands: Commands) => commands.endReview(),
  }),
);

/** Obeys a shortcut. Single keys work only while the focus is in the game, so they never get in the way of typing. */
export function onShortcut(event: KeyboardEvent, commands: Commands): void {
  if (event.defaultPrevented || event.altKey || event.shiftKey || document.querySelector("dialog[open]"))
    return;
  const key = event.key.toLowerCase();
  const inGame = event.target instanceof Element && event.target.closest("main") !== null;
  const action = event.ctrlKey || event.metaKey ? key === "z" && KEYS.get("u") : inGame && KEYS.get(key);
  if (!action) return;
  event.preventDefault();
  action(commands);
}

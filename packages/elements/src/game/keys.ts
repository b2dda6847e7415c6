import { type Table, TOOLS, type Tool } from "@digfield/play";
import type { Question } from "./coach.ts";
import type { GameController } from "./controller.ts";

type Action = (controller: GameController) => void;

const undo: Action = (controller) => controller.undo();
const redo: Action = (controller) => controller.redo();

/** Asks the coach and focuses the board, where the answer will appear. */
function askAndFocus(question: Question): Action {
  return (controller) => {
    controller.ask(question);
    controller.host.focus();
  };
}

/** Shortcuts that repeat while their key is held. */
const REPEATED: Record<string, Action> = {
  u: undo,
  "control+z": undo,
  y: redo,
  "control+y": redo,
  "control+shift+z": redo,
  pageup: (controller) => controller.step(-1),
  pagedown: (controller) => controller.step(1),
  w: (controller) => controller.ask("why"),
  "shift+w": (controller) => controller.walk(-1),
  j: (controller) => controller.jump(1),
  "shift+j": (controller) => controller.jump(-1),
};

const ONCE: Record<string, Action> = {
  n: (controller) => controller.newGame(),
  f2: (controller) => controller.newGame(),
  t: (controller) => controller.retry(),
  g: askAndFocus("nudge"),
  h: askAndFocus("hint"),
  s: askAndFocus("solve"),
  e: (controller) => controller.editing.start(),
  o: (controller) => controller.nextOdds(),
  p: (controller) => controller.playOrPause(),
  r: (controller) => controller.ask("review"),
  escape: (controller) =>
    controller.state.timer.paused ? controller.setPaused(false) : controller.dismiss(),
};

/** The keys of each tool. The page keeps those of a tool that is not offered, such as Ctrl+Z. */
const TOOL_KEYS: Record<Tool, string[]> = {
  undo: ["u", "control+z", "y", "control+y", "control+shift+z"],
  new: ["n", "f2", "t"],
  hint: ["g", "h"],
  odds: ["o"],
  solution: ["s"],
  review: ["r", "j", "shift+j"],
};

/** Returns the name of a key with its modifiers, such as `control+shift+z`. Command counts as Control. */
export function shortcutOf(event: KeyboardEvent): string {
  const held = `${event.ctrlKey || event.metaKey ? "control+" : ""}${event.shiftKey ? "shift+" : ""}`;
  return held + event.key.toLowerCase();
}

/** Handles a keyboard shortcut pressed inside the game. The board handles the keys that make moves. */
export function onKey(event: KeyboardEvent, table: Table, controller: GameController): void {
  const [target, frame] = [event.target as HTMLElement, event.currentTarget as HTMLElement];
  // Slotted content handles its own keys, and Page Up and Page Down scroll the message area when it has the focus.
  const isSlotted = target.getRootNode() !== frame.getRootNode();
  const scrolls = target.matches(".note") && event.key.startsWith("Page");
  if (event.defaultPrevented || event.altKey || isSlotted || scrolls) return;
  const key = shortcutOf(event);
  const action = REPEATED[key] ?? ONCE[key];
  if (TOOLS.some((tool) => TOOL_KEYS[tool].includes(key) && !controller.offers(tool))) return;
  if (key === "e" && !controller.editing.isOffered) return;
  // If there is nothing to close, Escape is left to the page, because the game may be inside a dialog.
  if (!action || (key === "escape" && !controller.state.timer.paused && table.dismiss() === table)) return;
  event.preventDefault();
  if (key.startsWith("page") && scrollMessage(frame.querySelector(".note"), key === "pagedown" ? 1 : -1))
    return;
  if (!event.repeat || key in REPEATED) action(controller);
}

/** Scrolls a long message by most of its height, and returns whether it moved. */
function scrollMessage(note: Element | null, direction: number): boolean {
  if (!note) return false;
  const before = note.scrollTop;
  note.scrollBy(0, direction * note.clientHeight * 0.75);
  return Math.abs(note.scrollTop - before) >= 1;
}

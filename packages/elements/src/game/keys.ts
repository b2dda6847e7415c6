import type { Table } from "@digfield/play";
import type { Question } from "./coach.ts";
import type { Commands } from "./commands.ts";

type Action = (commands: Commands) => void;

const undo: Action = (commands) => commands.undo();
const redo: Action = (commands) => commands.redo();

/** Asks the coach, and puts the focus on the board, where the answer will be. */
function point(question: Question): Action {
  return (commands) => {
    commands.ask(question);
    commands.focus();
  };
}

/** These go on while their key is held. */
const REPEATED: Record<string, Action> = {
  u: undo,
  "control+z": undo,
  y: redo,
  "control+y": redo,
  "control+shift+z": redo,
  pageup: (commands) => commands.step(-1),
  pagedown: (commands) => commands.step(1),
  w: (commands) => commands.ask("why"),
  "shift+w": (commands) => commands.look((table) => table.why(-1)),
  j: (commands) => commands.look((table) => table.jump(1)),
  "shift+j": (commands) => commands.look((table) => table.jump(-1)),
};

const ONCE: Record<string, Action> = {
  n: (commands) => commands.newGame(),
  g: point("nudge"),
  h: point("hint"),
  s: point("solve"),
  o: (commands) => commands.look((table) => table.nextOdds()),
  p: (commands) => commands.playOrPause(),
  r: (commands) => commands.ask("review"),
  escape: (commands) => commands.look((table) => table.dismiss()),
};

/** Obeys a key that was pressed inside the game. The board has its own, for moves. */
export function onKey(event: KeyboardEvent, table: Table, commands: Commands): void {
  const [target, frame] = [event.target as HTMLElement, event.currentTarget as HTMLElement];
  // What the page has put in the slot keeps its own keys, and the messages scroll.
  const isOthers = target.getRootNode() !== frame.getRootNode();
  const scrolls = target.matches(".note") && event.key.startsWith("Page");
  if (event.defaultPrevented || event.altKey || isOthers || scrolls) return;
  const held = `${event.ctrlKey || event.metaKey ? "control+" : ""}${event.shiftKey ? "shift+" : ""}`;
  const key = held + event.key.toLowerCase();
  const action = REPEATED[key] ?? ONCE[key];
  // With nothing to put away, Escape is the page's: the game may be in a dialog.
  if (!action || (key === "escape" && table.dismiss() === table)) return;
  event.preventDefault();
  if (key.startsWith("page") && turnPage(frame.querySelector(".note"), key === "pagedown" ? 1 : -1)) return;
  if (!event.repeat || key in REPEATED) action(commands);
}

/** Scrolls a long message by most of its height, and says whether there was more to read that way. */
function turnPage(note: Element | null, direction: number): boolean {
  if (!note) return false;
  const before = note.scrollTop;
  note.scrollBy(0, direction * note.clientHeight * 0.75);
  return Math.abs(note.scrollTop - before) >= 1;
}

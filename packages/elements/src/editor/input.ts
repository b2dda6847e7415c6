import { isSameCell } from "@digfield/common";
import type { EditorCell, Position } from "@digfield/play";
import type { BoardMove, BoardPoint, BoardPress } from "../board/events.ts";
import { shortcutOf } from "../game/keys.ts";
import { brushesOf } from "./brushes.ts";
import type { EditSession } from "./session.ts";

type Action = (session: EditSession) => void;

const undo: Action = (session) => session.undo();
const redo: Action = (session) => session.redo();

const SHORTCUTS: Record<string, Action> = {
  u: undo,
  "control+z": undo,
  y: redo,
  "control+y": redo,
  "control+shift+z": redo,
  h: (session) => session.walk(0),
  w: (session) => session.walk(1),
  "shift+w": (session) => session.walk(-1),
  o(session) {
    const { layers } = session.editor.game;
    session.showOdds(layers[layers.findIndex(({ name }) => name === session.layer) + 1]?.name);
  },
  j: (session) => (session.editor.unsure.length > 0 ? session.nextUnsure() : session.nextRinged()),
  k: (session) => session.confirm(),
};

/** Turns the mouse, touches and keys on the board into edits. */
export class EditorInput {
  /** Whether the press that is about to be reported is a mouse's. A finger that moves must pan the board. */
  private byMouse = false;
  /** The cells that the mouse has been dragged over. */
  private stroke: Position[] | undefined;
  /** The first digit of a True/False clue, until the second is typed. */
  private firstDigit: { at: Position; count: number } | undefined;

  constructor(private readonly session: EditSession) {}

  /** These two listen in the capture phase, so they run before the board does. */
  readonly pointerDown = {
    capture: true,
    handleEvent: ({ pointerType, ctrlKey }: PointerEvent): void => {
      [this.byMouse, this.firstDigit] = [pointerType === "mouse" && !ctrlKey, undefined];
    },
  };

  readonly boardKey = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      this.byMouse = false;
      if (event.ctrlKey || event.metaKey || event.altKey || !this.type(event.key.toLowerCase())) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  press(event: CustomEvent<BoardPress>): void {
    if (!this.byMouse || this.session.brush === undefined) return;
    event.preventDefault();
    this.session.endGesture();
    this.stroke = [];
    this.point(event.detail);
  }

  point({ position }: BoardPoint): void {
    const { brush } = this.session;
    if (!this.stroke || !position || brush === undefined) return;
    const stroke = [...this.stroke, ...cellsBetween(this.stroke.at(-1) ?? position, position)];
    this.stroke = stroke;
    this.session.edit((editor) => editor.set(stroke, brush), "stroke");
  }

  release(): void {
    this.stroke = undefined;
  }

  /** A click paints. A right click or a long press toggles a flag, or covers the cell in a game with no flags. */
  move({ kind, position }: BoardMove): void {
    const { session } = this;
    const { cells, settings } = session.editor;
    const value = settings.lines || cells[position.row][position.column] === "flag" ? "hidden" : "flag";
    if (kind === "mark") session.edit((editor) => editor.set(position, value));
    else session.paint(position);
  }

  /** Handles a shortcut that is pressed anywhere in the editor but in an input. */
  shortcut(event: KeyboardEvent): void {
    const [target, frame] = [event.target as HTMLElement, event.currentTarget as HTMLElement];
    const isOthers = target.getRootNode() !== frame.getRootNode() || target.matches("[type=text], select");
    if (event.defaultPrevented || event.altKey || isOthers) return;
    const shortcut = shortcutOf(event);
    const key = event.key.toLowerCase();
    const action = SHORTCUTS[shortcut];
    // A held K would confirm cells that the player has not seen.
    if (action && !(event.repeat && key === "k")) action(this.session);
    else if (shortcut.startsWith("control+") || !this.type(key)) return;
    event.preventDefault();
  }

  /** Types into the selected cell, and returns whether the key is one that does. */
  private type(key: string): boolean {
    const { session, firstDigit } = this;
    const { editor, selected: at } = session;
    if (key !== "shift" && key !== "/") this.firstDigit = undefined;
    if (key === "delete" || key === "backspace") session.edit((current) => current.set(at, "hidden"));
    else if (editor.game.name === "truefalse" && /^[0-8]$/.test(key)) {
      const isSecond = firstDigit && isSameCell(at, firstDigit.at);
      const value: EditorCell = isSecond ? `${firstDigit.count}/${Number(key)}` : `${Number(key)}/0`;
      if (isSecond) session.enter(value, "pair");
      else {
        session.endGesture();
        session.edit((current) => current.set(at, value), "pair");
        this.firstDigit = { at, count: Number(key) };
      }
    } else {
      const brush = brushesOf(editor).find((known) => known.key === key);
      if (!brush) return key === "/" && firstDigit !== undefined;
      session.enter(brush.value);
    }
    return true;
  }
}

/** Returns the cells on the line from one cell to another, since a quick drag reports only some of them. */
function cellsBetween(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
  return Array.from({ length: steps }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / steps),
    column: Math.round(from.column + ((to.column - from.column) * (index + 1)) / steps),
  }));
}

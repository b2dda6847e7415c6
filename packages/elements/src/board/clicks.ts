import type { MoveKind, Position, Tile } from "@digfield/play";
import { type BoardClick, type BoardMove, emit } from "./events.ts";

/** The properties of a board that decide what a click means. */
export interface Board extends HTMLElement {
  tiles: readonly (readonly Tile[])[];
  moves: readonly MoveKind[];
  clickChords: boolean;
}

/** Decides which move a click asks for, whatever device it came from, and fires the board's events. */
export class CellClicks {
  /** The last click, if it was a left one. `beganOpen` is whether its cell was open when its double click began. */
  private last: { position: Position; open: boolean; beganOpen: boolean } | undefined;

  constructor(
    private readonly board: Board,
    private readonly moveCursor: (position: Position) => void,
  ) {}

  tileAt(position: Position | undefined): Tile | undefined {
    return position && this.board.tiles?.[position.row]?.[position.column];
  }

  /** Whether the game has this kind of move. */
  allows(kind: MoveKind): boolean {
    return this.board.moves?.includes(kind) !== false;
  }

  /** Whether a left click on this cell is a chord. */
  leftChords(position: Position): boolean {
    return this.board.clickChords && this.tileAt(position)?.open === true;
  }

  /** A left click, off the board if it has no position. `count` is 2 for the second half of a double click. */
  left(position: Position | undefined, count = 1): void {
    const tile = this.tileAt(position);
    if (!position || !tile) {
      this.fire("left");
      return;
    }
    const { open } = tile;
    const { row, column } = this.last?.position ?? {};
    const previous = count > 1 && row === position.row && column === position.column ? this.last : undefined;
    const beganOpen = previous?.beganOpen ?? open;
    let kind: MoveKind | undefined = "reveal";
    // To repeat a chord would only replace its announcement with a refusal.
    if (this.leftChords(position)) kind = previous?.open ? undefined : "chord";
    // A double click chords only a cell that was already open, so double-clicking a covered cell only reveals it.
    else if (open && !beganOpen) kind = undefined;
    else if (open && previous && count === 2) kind = "chord";
    this.fire("left", kind && { kind, position });
    this.last = { position, open, beganOpen };
  }

  /** A right click. On a number that a left click would chord it is routine, so it asks for no move to be refused. */
  right(position: Position | undefined): void {
    this.fire("right", position && !this.leftChords(position) ? { kind: "mark", position } : undefined);
  }

  /** A chord by both buttons, the middle one or Shift. It does nothing on a covered cell. */
  chord(position: Position): void {
    this.fire("chords", this.tileAt(position)?.open ? { kind: "chord", position } : undefined);
  }

  /** A key or a long press, which counts as the button that makes the same move. */
  command(kind: MoveKind, position: Position): void {
    if (kind === "reveal") this.left(position);
    else if (this.tileAt(position)) this.fire(kind === "mark" ? "right" : "chords", { kind, position });
  }

  private fire(button: BoardClick["button"], move?: BoardMove): void {
    this.last = undefined;
    emit(this.board, "digfield-click", { button });
    if (!move) return;
    this.moveCursor(move.position);
    emit(this.board, "digfield-move", move);
  }
}

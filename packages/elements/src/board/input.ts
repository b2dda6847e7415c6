import type { MoveKind, Position, Tile } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { cellOf } from "./cell.ts";
import type { BoardMove } from "./events.ts";
import { type CellTarget, claimMiddleButton, PointerGestures } from "./pointer.ts";

/** The properties of a board that decide what a gesture means. */
interface Board extends LitElement {
  tiles: readonly (readonly Tile[])[];
  moves: readonly MoveKind[];
  clickChords: boolean;
}

/** Listens to the mouse, touches and pens on a board, and fires the board's events. */
export class BoardInput implements ReactiveController {
  private readonly pointer = new PointerGestures();
  private listening: AbortController | undefined;

  constructor(
    private readonly host: Board,
    private readonly moveCursor: (position: Position) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { pointer } = this;
    const { signal } = this.listening;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], target: CellTarget | undefined) => void,
    ): void =>
      this.host.renderRoot.addEventListener(
        type,
        (event) => {
          const found = cellOf(event);
          listener(event as HTMLElementEventMap[Type], found && this.targetAt(found.position, found.element));
        },
        { signal, capture: true },
      );
    on("pointerdown", (event, target) => target && pointer.down(event, target));
    on("pointermove", (event) => pointer.move(event));
    on("pointerup", () => pointer.cancel());
    on("pointercancel", () => pointer.cancel());
    on("scroll", () => pointer.pan());
    on("keydown", ({ ctrlKey, metaKey }) => ctrlKey || metaKey || pointer.reset());
    on("mousedown", (event, target) => target && pointer.mouseDown(event, target));
    on("click", (event, target) => target && pointer.click(event, target));
    on("mouseup", claimMiddleButton);
    on("auxclick", (event, target) => claimMiddleButton(event) && target?.play("chord"));
    on("contextmenu", (event, target) => {
      if ((event.target as Element).closest('[role="grid"]')) event.preventDefault();
      if (target) pointer.contextMenu(target);
    });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.pointer.cancel();
  }

  /** Makes the move that a key stands for. */
  pressKey(kind: MoveKind, position: Position): void {
    const tile = this.host.tiles?.[position.row]?.[position.column];
    if (tile) this.play(kind === "reveal" && tile.open && this.host.clickChords ? "chord" : kind, position);
  }

  private targetAt(position: Position, element: Element): CellTarget | undefined {
    const { tiles, moves, clickChords } = this.host;
    const tile = tiles?.[position.row]?.[position.column];
    if (!tile) return undefined;
    const { open } = tile;
    const hold = open ? "chord" : "mark";
    return {
      element,
      position,
      open,
      chords: open && clickChords,
      hold: moves?.includes(hold) === false ? "reveal" : hold,
      play: (kind) => this.play(kind, position),
    };
  }

  private play(kind: MoveKind, position: Position): void {
    this.moveCursor(position);
    this.host.dispatchEvent(
      new CustomEvent<BoardMove>("digfield-move", { detail: { kind, position }, bubbles: true }),
    );
  }
}

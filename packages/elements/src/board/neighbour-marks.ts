import { NeighbourTable, type Position } from "@digfield/grid";
import type { LitElement, ReactiveController } from "lit";
import { positionOf } from "./cell.ts";
import { cellAt, drawnCells } from "./cell-at.ts";

/**
 * Sets `data-neighbour` on the neighbours of the cell under the pointer or the focus, whichever was used last, unless
 * they are simply the cells that touch it. That needs no render of the board.
 */
export class NeighbourMarks implements ReactiveController {
  /** It is undefined if every cell's neighbours are obvious, and then no event costs anything. */
  private table: NeighbourTable | undefined;
  /** The same board without wrapping, if its neighbours are the obvious ones. */
  private obvious: NeighbourTable | undefined;
  private pointed: Position | undefined;
  private marked: Element[] = [];
  private connection: AbortController | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connection = new AbortController();
    const { root } = this;
    const options = { signal: this.connection.signal, passive: true };
    const onPointer = (event: Event): void => {
      const hovers = this.table && (event as PointerEvent).pointerType !== "touch";
      if (hovers) this.point(cellAt(root, event as PointerEvent)?.position);
    };
    root.addEventListener("pointermove", onPointer, options);
    this.host.addEventListener("pointerleave", () => this.point(undefined), options);
    // A wheel slides other cells under the pointer without moving it.
    for (const type of ["keydown", "wheel"])
      root.addEventListener(type, () => this.point(undefined), options);
    for (const type of ["focusin", "focusout"]) root.addEventListener(type, () => this.show(), options);
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.pointed = undefined;
  }

  setTable(table: NeighbourTable | undefined): void {
    const { neighbours = "square", wrap } = table?.shape ?? {};
    const touch = neighbours === "square" || neighbours === "hex";
    this.table = touch && !wrap ? undefined : table;
    this.obvious =
      this.table && touch
        ? NeighbourTable.of(this.table.rows, this.table.columns, { ...this.table.shape, wrap: false })
        : undefined;
    this.pointed = undefined;
  }

  /** Marks the cells that are drawn. Call it after others have been. */
  show(): void {
    const at = this.table && (this.pointed ?? positionOf(this.root.activeElement));
    const cells = at ? drawnCells(this.root, this.toMark(at)).map(({ element }) => element) : [];
    for (const element of [...this.marked, ...cells])
      element.toggleAttribute("data-neighbour", cells.includes(element));
    this.marked = cells;
  }

  private toMark(at: Position): Position[] {
    if (!this.table?.contains(at)) return [];
    const around = this.table.around(at);
    return around.length === this.obvious?.around(at).length ? [] : around;
  }

  private point(position: Position | undefined): void {
    if (position?.row === this.pointed?.row && position?.column === this.pointed?.column) return;
    this.pointed = position;
    this.show();
  }

  private get root(): ShadowRoot {
    return this.host.renderRoot as ShadowRoot;
  }
}

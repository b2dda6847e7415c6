import type { Position } from "@digfield/grid";
import { type Line, positionsOf } from "../../line.ts";
import type { PlotView, YardView } from "../../view.ts";
import { BONE, type Cell, cellAt, EMPTY, type Site, siteOf } from "../model/site.ts";

/** What the player knew as a game went on, worked out from its last view and the order of its digs. */
export class Replay {
  /** The site before the next dig. */
  site: Site;
  private readonly end: YardView;
  private readonly seen: YardView;
  /** Each sunk line, by the last of its cells to be dug. */
  private readonly sunkBy = new Map<Cell, Line>();

  constructor(end: YardView, digs: readonly Position[]) {
    const cells = end.cells.map((row) => row.map((): PlotView => "undug"));
    this.end = end;
    this.seen = { ...end, cells, sunk: end.sunk && [] };
    this.site = siteOf(this.seen);
    const turns = new Map(digs.map((position, turn) => [cellAt(this.site, position), turn]));
    for (const line of end.sunk ?? []) {
      const last = Math.max(
        ...positionsOf(line).map((position) => turns.get(cellAt(this.site, position)) ?? 0),
      );
      this.sunkBy.set(cellAt(this.site, digs[last]), line);
    }
  }

  /** Moves on past the next dig. */
  dig(position: Position): void {
    const plot = this.end.cells[position.row][position.column];
    const cell = cellAt(this.site, position);
    this.seen.cells[position.row][position.column] = plot;
    this.site.cells[cell] = plot === "bone" ? BONE : EMPTY;
    const sunk = this.sunkBy.get(cell);
    if (!sunk) return;
    this.seen.sunk?.push(sunk);
    this.site = siteOf(this.seen);
  }
}

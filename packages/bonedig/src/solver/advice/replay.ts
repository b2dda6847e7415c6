import type { Position } from "@digfield/grid";
import { type Line, positionsOf } from "../../line.ts";
import type { YardView } from "../../view.ts";
import { BONE, type Cell, cellAt, EMPTY, type Site, siteOf, takeOff, UNDUG } from "../model/site.ts";

/** What the player knew as a game went on, worked out from its last view and the order of its digs. */
export class Replay {
  readonly digs: readonly Position[];
  private readonly start: Site;
  private readonly end: YardView;
  /** Each sunk line, by the turn on which it sank. Turns count from 0. */
  private readonly sunkOn = new Map<number, Line>();

  constructor(end: YardView, digs: readonly Position[]) {
    const site = siteOf(end);
    this.start = { ...site, lines: end.lines, cells: site.cells.fill(UNDUG) };
    this.end = end;
    this.digs = digs;
    const turns = new Map<Cell, number>(digs.map((position, turn) => [cellAt(site, position), turn]));
    for (const line of end.sunk ?? []) {
      const hits = positionsOf(line).map((position) => turns.get(cellAt(site, position)) ?? 0);
      this.sunkOn.set(Math.max(...hits), line);
    }
  }

  /** A new site, as it stood before the dig of a turn. */
  siteBefore(turn: number): Site {
    const site = { ...this.start, cells: this.start.cells.slice() };
    for (let earlier = 0; earlier < turn; earlier++) this.dig(site, earlier);
    return site;
  }

  /** Whether the dig of a turn found a bone. */
  found(turn: number): boolean {
    const { row, column } = this.digs[turn];
    return this.end.cells[row][column] === "bone";
  }

  /** Changes a site by the dig of a turn. */
  dig(site: Site, turn: number): void {
    site.cells[cellAt(site, this.digs[turn])] = this.found(turn) ? BONE : EMPTY;
    const sunk = this.sunkOn.get(turn);
    if (sunk) takeOff(site, sunk);
  }
}

import type { Position } from "@digfield/grid";
import { type Line, positionsOf } from "../../line.ts";
import type { YardView } from "../../view.ts";
import {
  BONE,
  type Cell,
  type Constraints,
  cellAt,
  constraintsOf,
  EMPTY,
  removeSunk,
  UNDUG,
} from "../model/constraints.ts";

/** What the player knew as a game went on, worked out from its last view and the order of its digs. */
export class Replay {
  readonly digs: readonly Position[];
  private readonly start: Constraints;
  private readonly end: YardView;
  /** Each sunk line, by the turn on which it sank. Turns count from 0. */
  private readonly sunkOn = new Map<number, Line>();

  constructor(end: YardView, digs: readonly Position[]) {
    const constraints = constraintsOf(end);
    this.start = { ...constraints, lines: end.lines, cells: constraints.cells.fill(UNDUG) };
    this.end = end;
    this.digs = digs;
    const turns = new Map<Cell, number>(digs.map((position, turn) => [cellAt(constraints, position), turn]));
    for (const line of end.sunk ?? []) {
      const hits = positionsOf(line).map((position) => turns.get(cellAt(constraints, position)) ?? 0);
      this.sunkOn.set(Math.max(...hits), line);
    }
  }

  /** A new site, as it stood before the dig of a turn. */
  constraintsBefore(turn: number): Constraints {
    const constraints = { ...this.start, cells: this.start.cells.slice() };
    for (let earlier = 0; earlier < turn; earlier++) this.dig(constraints, earlier);
    return constraints;
  }

  /** Whether the dig of a turn found a bone. */
  found(turn: number): boolean {
    const { row, column } = this.digs[turn];
    return this.end.cells[row][column] === "bone";
  }

  /** Changes a site by the dig of a turn. */
  dig(constraints: Constraints, turn: number): void {
    constraints.cells[cellAt(constraints, this.digs[turn])] = this.found(turn) ? BONE : EMPTY;
    const sunk = this.sunkOn.get(turn);
    if (sunk) removeSunk(constraints, sunk);
  }
}

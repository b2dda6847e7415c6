import type { Position } from "@digfield/grid";
import { type Line, positionsOf } from "../../line.ts";
import type { YardView } from "../../view.ts";
import {
  BONE,
  type CellIndex,
  type Constraints,
  cellAt,
  constraintsOf,
  EMPTY,
  removeSunk,
  UNDUG,
} from "../model/constraints.ts";

/** Reconstructs what the player knew at each turn, from the last view and the order of the digs. */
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
    const turns = new Map<CellIndex, number>(
      digs.map((position, turn) => [cellAt(constraints, position), turn]),
    );
    for (const line of end.sunk ?? []) {
      const hits = positionsOf(line).map((position) => turns.get(cellAt(constraints, position)) ?? 0);
      this.sunkOn.set(Math.max(...hits), line);
    }
  }

  /** Returns new constraints for the position before a turn's dig. */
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

  /** Applies a turn's dig to the constraints, in place. */
  dig(constraints: Constraints, turn: number): void {
    constraints.cells[cellAt(constraints, this.digs[turn])] = this.found(turn) ? BONE : EMPTY;
    const sunk = this.sunkOn.get(turn);
    if (sunk) removeSunk(constraints, sunk);
  }
}

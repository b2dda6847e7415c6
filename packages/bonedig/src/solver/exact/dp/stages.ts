// The dynamic program has one stage for each cell that some line could cover, in reading order. A whole line is placed
// at the stage of its first cell, which blocks some later stages: those under the line, and those around it if lines
// may not touch. All the rules are applied here, through the choices that a stage has and what they block.

import { BONE, type Cell, type Constraints, EMPTY } from "../../model/constraints.ts";
import type { Kind, KindIndex } from "../../model/kind.ts";
import {
  ACROSS,
  DOWN,
  type PlacementId,
  placementAt,
  roomFrom,
  startOf,
  strideOf,
} from "../../model/placement-id.ts";

/** Placing one line that starts at a stage. */
export interface Choice {
  kind: KindIndex;
  placement: PlacementId;
  /** How many columns the line lies in, from the stage's own. */
  width: number;
  /** The first column in which it blocks stages. */
  left: number;
  /** For each column from `left` on, how many of its next stages are blocked. */
  depths: number[];
}

/** A cell that some line could lie on. */
export interface Stage {
  column: number;
  /** Whether it is a found bone, and so may not be left empty. */
  isBone: boolean;
  choices: Choice[];
}

/** The first and last rows and columns of some cells. */
interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The stages of one position. */
export class Stages {
  /** The cell of each stage. */
  readonly cells: Cell[] = [];
  /** Whether no line can cover some found bone, so that no layout fits. */
  readonly hasUncoverableBone: boolean;
  private readonly constraints: Constraints;
  private readonly kinds: Kind[];
  private readonly room: number[];
  /** A summed-area table: for each corner between cells, the found bones above it and to its left. */
  private readonly bonesBefore: Int32Array;
  private readonly isStage: Uint8Array;

  constructor(constraints: Constraints, kinds: Kind[]) {
    const { size, cells } = constraints;
    this.constraints = constraints;
    this.kinds = kinds;
    this.room = roomFrom(size, cells, (state) => state !== EMPTY);
    this.bonesBefore = bonesBeforeCorners(constraints);
    this.isStage = new Uint8Array(cells.length);
    for (let placement = 0; placement < this.room.length; placement++) {
      const longest = kinds.find(({ length }) => this.allows(placement, length))?.length ?? 0;
      const stride = strideOf(size, placement);
      for (let bone = 0; bone < longest; bone++) this.isStage[startOf(size, placement) + bone * stride] = 1;
    }
    for (let cell = 0; cell < cells.length; cell++) if (this.isStage[cell]) this.cells.push(cell);
    this.hasUncoverableBone = cells.some((state, cell) => state === BONE && !this.isStage[cell]);
  }

  /** Returns the stage with this index. It is computed on demand, as a count that gives up visits few. */
  at(index: number): Stage {
    const { size, cells } = this.constraints;
    const cell = this.cells[index];
    const choices: Choice[] = [];
    for (let kind = 0; kind < this.kinds.length; kind++) {
      for (const direction of [ACROSS, DOWN]) {
        const placement = placementAt(size, cell, direction);
        if (this.allows(placement, this.kinds[kind].length)) choices.push(this.choiceOf(kind, placement));
      }
    }
    return { column: cell % size, isBone: cells[cell] === BONE, choices };
  }

  /** Whether the rules allow a line in this placement, regardless of the other lines. */
  private allows(placement: PlacementId, length: number): boolean {
    const { size, touching, announce } = this.constraints;
    if (this.room[placement] < length) return false;
    // A line of one bone is the same in both directions.
    if (length === 1 && placement >= placementAt(size, 0, DOWN)) return false;
    const bones = this.bonesIn(this.boxOf(placement, length, 0));
    if (announce && bones === length) return false;
    return touching || this.bonesIn(this.boxOf(placement, length, 1)) === bones;
  }

  private choiceOf(kind: KindIndex, placement: PlacementId): Choice {
    const { size, touching } = this.constraints;
    const { length } = this.kinds[kind];
    const start = startOf(size, placement);
    const { top, left, bottom, right } = this.boxOf(placement, length, touching ? 0 : 1);
    const depths: number[] = [];
    for (let column = left; column <= right; column++) {
      let depth = 0;
      for (let cell = top * size + column; cell <= bottom * size + column; cell += size) {
        if (cell > start) depth += this.isStage[cell];
      }
      depths.push(depth);
    }
    return { kind, placement, width: strideOf(size, placement) === 1 ? length : 1, left, depths };
  }

  /** The cells of the yard that are within a margin of a line. */
  private boxOf(placement: PlacementId, length: number, margin: number): Box {
    const { size } = this.constraints;
    const first = startOf(size, placement);
    const last = first + (length - 1) * strideOf(size, placement);
    return {
      top: Math.max(0, Math.floor(first / size) - margin),
      left: Math.max(0, (first % size) - margin),
      bottom: Math.min(size - 1, Math.floor(last / size) + margin),
      right: Math.min(size - 1, (last % size) + margin),
    };
  }

  private bonesIn({ top, left, bottom, right }: Box): number {
    const { bonesBefore: before, constraints } = this;
    const above = top * (constraints.size + 1);
    const below = (bottom + 1) * (constraints.size + 1);
    return (
      before[below + right + 1] - before[below + left] - before[above + right + 1] + before[above + left]
    );
  }
}

function bonesBeforeCorners({ size, cells }: Constraints): Int32Array {
  const corners = size + 1;
  const before = new Int32Array(corners * corners);
  for (let row = 0; row < size; row++) {
    for (let column = 0, inRow = 0; column < size; column++) {
      if (cells[row * size + column] === BONE) inRow++;
      before[(row + 1) * corners + column + 1] = before[row * corners + column + 1] + inRow;
    }
  }
  return before;
}

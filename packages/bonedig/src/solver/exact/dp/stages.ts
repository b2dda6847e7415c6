// The dynamic program has one stage for each cell that some line could cover, in reading order. A whole line is placed
// at the stage of its first cell, which blocks some later stages: those under the line, and those around it if lines
// may not touch.

import { BONE, type CellIndex, type Constraints } from "../../model/constraints.ts";
import type { Kind, KindIndex } from "../../model/kind.ts";
import {
  ACROSS,
  DOWN,
  type PlacementId,
  placementAt,
  placementCount,
  startOf,
  strideOf,
} from "../../model/placement-id.ts";
import { FORBIDDEN, placementChecker } from "../../model/placement-rules.ts";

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

/** The stages of one position. */
export interface Stages {
  count: number;
  /** Whether no line can cover some found bone, so that no layout fits. */
  hasUncoverableBone: boolean;
  /** Returns the stage with this index. It is computed on demand, as a count that gives up visits few. */
  at(index: number): Stage;
}

/** Finds the stages of a position whose lines are of these kinds. */
export function stagesOf(constraints: Constraints, kinds: Kind[]): Stages {
  const { size, cells, touching } = constraints;
  const hitsUnder = placementChecker(constraints);
  const isStage = new Uint8Array(cells.length);
  for (let placement = 0; placement < placementCount(size); placement++) {
    const longest = kinds.find(({ length }) => hitsUnder(placement, length) !== FORBIDDEN)?.length ?? 0;
    const stride = strideOf(size, placement);
    for (let bone = 0; bone < longest; bone++) isStage[startOf(size, placement) + bone * stride] = 1;
  }
  const stageCells: CellIndex[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isStage[cell]) stageCells.push(cell);

  const choiceOf = (kind: KindIndex, placement: PlacementId): Choice => {
    const { length } = kinds[kind];
    const margin = touching ? 0 : 1;
    const first = startOf(size, placement);
    const last = first + (length - 1) * strideOf(size, placement);
    const left = Math.max(0, (first % size) - margin);
    const right = Math.min(size - 1, (last % size) + margin);
    const bottom = Math.min(size - 1, Math.floor(last / size) + margin);
    const depths: number[] = [];
    for (let column = left; column <= right; column++) {
      let depth = 0;
      for (let cell = bottom * size + column; cell > first; cell -= size) depth += isStage[cell];
      depths.push(depth);
    }
    return { kind, placement, width: strideOf(size, placement) === 1 ? length : 1, left, depths };
  };

  const at = (index: number): Stage => {
    const cell = stageCells[index];
    const choices: Choice[] = [];
    for (let kind = 0; kind < kinds.length; kind++) {
      for (const direction of [ACROSS, DOWN]) {
        const placement = placementAt(size, cell, direction);
        if (hitsUnder(placement, kinds[kind].length) !== FORBIDDEN) choices.push(choiceOf(kind, placement));
      }
    }
    return { column: cell % size, isBone: cells[cell] === BONE, choices };
  };

  const hasUncoverableBone = cells.some((state, cell) => state === BONE && !isStage[cell]);
  return { count: stageCells.length, hasUncoverableBone, at };
}

import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";

/**
 * A revealed clue that a reason refers to.
 * @category Solver
 */
export interface Clue {
  /** Its cell. */
  position: Position;
  /** Its number of false-flags, or mines. */
  falseNearby: number;
  /** Its number of true-flags. */
  trueNearby: number;
}

/**
 * A reason based on one clue. `too-many` and `too-few` are contradictions, which refute a supposition.
 * @category Solver
 */
export interface ClueReason {
  /** The clue has all its flags, has just enough room for the rest, has too many, or has room for too few. */
  type: "full" | "just-enough" | "too-many" | "too-few";
  /** The clue. */
  clue: Clue;
  /** The kinds of flag that are counted: one kind, or both together. */
  flags: Content[];
  /** The number of those flags that the clue shows. */
  needs: number;
  /** The neighbours that are known or supposed to hold such a flag. */
  found: Position[];
  /** The number of other neighbours that could hold such a flag. */
  room: number;
}

/**
 * A reason based on two clues that share cells. If `shared + besides` exceeds the number that `filled` shows, it is a
 * contradiction, which refutes a supposition.
 * @category Solver
 */
export interface OverlapReason {
  /** One clue forces enough flags into the shared cells to satisfy the other clue. */
  type: "overlap";
  /** The clue that needs flags in the shared cells. */
  clue: Clue;
  /** The clue that those flags satisfy. */
  filled: Clue;
  /** The flags that are counted. */
  flags: Content[];
  /** The most flags that `clue` can have outside the shared cells. */
  outside: number;
  /** The fewest flags that it must therefore have in the shared cells. */
  shared: number;
  /** The number of flags that `filled` already has outside the shared cells. */
  besides: number;
}

/**
 * A reason that compares the remaining flags with the needs of some clues and groups, which share no undecided cell.
 * @category Solver
 */
export interface CountReason {
  /**
   * `count-needs`: the clues and groups need all the remaining flags, or more. `count-room`: they and the other cells
   * have just enough room for the remaining flags, or too little.
   */
  type: "count-needs" | "count-room";
  /** The flags that are counted. */
  flags: Content[];
  /** The cells of the group in which the flags are counted, or `null` for the whole board. */
  within: Position[] | null;
  /** The number of flags that the board has, or that the group is supposed to have. */
  total: number;
  /** How many of those are revealed or proven. */
  known: number;
  /** How many more follow only from suppositions. */
  supposed: number;
  /** What each of the step's clues still needs, in reading order. */
  clues: { clue: Clue; needs: number }[];
  /** The groups for which earlier substeps proved a minimum (for `count-needs`) or a maximum (for `count-room`). */
  groups: { cells: Position[]; holds: number }[];
  /** How many undecided cells belong to none of the clues and groups. */
  others: number;
  /** The player's marks that are not counted because they are provably wrong. */
  wrongMarks: Position[];
  /** The player's marks that are not counted because they are not proven. */
  unprovenMarks: Position[];
}

/**
 * A supposition about one cell, or the conclusion that it is false.
 * @category Solver
 */
export type CellReason = {
  /** The cell. */
  position: Position;
  /** The contents that it is supposed to hold one of. */
  can: Content[];
  /** Whether one of the step's clues touches the cell. */
  touchesClue: boolean;
} & (
  | {
      /**
       * `suppose` makes the supposition. `no-layout` refutes it by the exact count, when no proof was found within the
       * work limit.
       */
      type: "suppose" | "no-layout";
    }
  | {
      /** The substeps since the supposition have ended in a contradiction. */
      type: "refuted";
      /** The reason of the last substep. */
      contradiction: ClueReason | OverlapReason | CountReason;
      /** Whether the substeps split into further cases, or added up groups. */
      tookCases: boolean;
    }
);

/**
 * A supposed bound on the flags in a group of cells, or the opposite bound that its refutation proves.
 * @category Solver
 */
export interface GroupReason {
  /** Whether the bound is supposed or proven. */
  type: "suppose-group" | "group";
  /** The undecided cells around the step's clues. */
  cells: Position[];
  /** The flags that are counted. */
  flags: Content[];
  /** Whether the bound is a minimum or a maximum. */
  bound: "at-least" | "at-most";
  /** The number of flags in the bound. */
  count: number;
}

/**
 * Why a step holds, as plain JSON. A step's `text` is generated from its reason, its `finds` and the game's terms.
 * @category Solver
 */
export type Reason =
  | ClueReason
  | OverlapReason
  | CountReason
  | CellReason
  | GroupReason
  | {
      /** The rules protect the first click. */
      type: "first-click";
    };

import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";

/**
 * A clue that a reason names.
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
 * A reason that one clue gives. With `too-many` and `too-few` the clue cannot be met, which refutes a supposition.
 * @category Solver
 */
export interface ClueReason {
  /** The clue has all its flags, has just enough room for the rest, has too many, or has room for too few. */
  type: "full" | "just-enough" | "too-many" | "too-few";
  /** The clue. */
  clue: Clue;
  /** The flags that are counted: of one kind, or of both together. */
  flags: Content[];
  /** How many of those the clue shows. */
  needs: number;
  /** The neighbours that are known or supposed to hold one. */
  found: Position[];
  /** How many other neighbours could hold one. */
  room: number;
}

/**
 * A reason that two clues give. If `shared` and `besides` come to more than `filled` shows, it refutes a supposition.
 * @category Solver
 */
export interface OverlapReason {
  /** One clue must have so many flags in the cells that it shares with another that it fills the other. */
  type: "overlap";
  /** The clue that needs flags in the shared cells. */
  clue: Clue;
  /** The clue that they fill. */
  filled: Clue;
  /** The flags that are counted. */
  flags: Content[];
  /** The most that `clue` can have outside the shared cells. */
  outside: number;
  /** The fewest that it must then have in them. */
  shared: number;
  /** How many `filled` already has outside the shared cells. */
  besides: number;
}

/**
 * A reason that compares the flags that are left with what some clues and groups need. These share no undecided cell.
 * @category Solver
 */
export interface CountReason {
  /** The clues and groups need all that is left or more, or else they and the other cells have just enough room or less. */
  type: "count-needs" | "count-room";
  /** The flags that are counted. */
  flags: Content[];
  /** The cells of the group that is counted in, or `null` for the whole board. */
  within: Position[] | null;
  /** How many the board has, or the group is supposed to have. */
  total: number;
  /** How many of those are revealed or proven. */
  known: number;
  /** How many more follow only from suppositions. */
  supposed: number;
  /** What each of the step's clues still needs, in reading order. */
  clues: { clue: Clue; needs: number }[];
  /** The groups whose fewest (for `count-needs`) or most (for `count-room`) earlier substeps have proven. */
  groups: { cells: Position[]; holds: number }[];
  /** How many undecided cells belong to none of the clues and groups. */
  others: number;
  /** The player's marks that the count leaves out because they are provably wrong. */
  wrongMarks: Position[];
  /** Those that it leaves out because they are not proven. */
  unprovenMarks: Position[];
}

/**
 * A supposition about one cell, or the conclusion that it is false.
 * @category Solver
 */
export type CellReason = {
  /** The cell. */
  position: Position;
  /** What it is supposed to hold. */
  can: Content[];
  /** Whether one of the step's clues touches the cell. */
  touchesClue: boolean;
} & (
  | {
      /** `suppose` makes the supposition. `no-layout` refutes it by the exact count, where no proof was found within the bound on work. */
      type: "suppose" | "no-layout";
    }
  | {
      /** The substeps since the supposition have ended in a contradiction. */
      type: "refuted";
      /** The reason of the last of them. */
      contradiction: ClueReason | OverlapReason | CountReason;
      /** Whether they took cases, or added up groups. */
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
  /** Which way the bound goes. */
  bound: "at-least" | "at-most";
  /** The bound. */
  count: number;
}

/**
 * Why a step holds, as plain JSON. The step's `text` is made from this, its `finds` and the names of the game's parts.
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

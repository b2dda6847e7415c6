import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import type { Technique } from "../../technique.ts";
import type { Reason } from "./reason.ts";

export { TECHNIQUES, type Technique } from "../../technique.ts";

/**
 * One thing that is true of the board. It follows from its own clues, the totals if it says so, and the finds of the
 * steps before it. A player can check it by eye, or else each of its `substeps`.
 * @category Solver
 */
export interface Step {
  /** How it reasons. */
  technique: Technique;
  /** The clues to look at, in reading order. A step that needs only the totals has none. */
  clues: Position[];
  /** Whether it needs the flag totals. */
  usesTotals: boolean;
  /** The cells that it tells something new of, in reading order. */
  finds: {
    /** The cell. */
    position: Position;
    /** What it may still hold after this step. It is safe if that is no false-flag. */
    can: Content[];
  }[];
  /** Why it holds, as data. */
  reason: Reason;
  /** The same in a player's words, in at most 300 characters. */
  text: string;
  /** For `suppose` and `cases`, the way from a supposition to the contradiction that this step concludes from. */
  substeps?: Substep[];
}

/**
 * One link in the proof of a step. Its `finds` hold only under the suppositions in force, so they are not facts about
 * the board. One that reaches a contradiction has no finds.
 * @category Solver
 */
export interface Substep extends Omit<Step, "technique" | "substeps"> {
  /**
   * How many suppositions are in force, from 1. It rises at a substep that makes one, and falls at the substep that
   * concludes from its refutation. All that was found at the greater depth is then dropped.
   */
  depth: number;
}

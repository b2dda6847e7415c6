import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import type { Technique } from "../../technique.ts";
import type { Reason } from "./reason.ts";

/**
 * One step of a proof. It follows from its own clues, the earlier steps and, if `usesTotals` is true, the flag totals.
 * A player can check it by eye, or else check each of its `substeps`.
 * @category Solver
 */
export interface Step {
  /** The technique that it uses. */
  technique: Technique;
  /** The clues to look at, in reading order. A step that needs only the totals has none. */
  clues: Position[];
  /** Whether it needs the flag totals. */
  usesTotals: boolean;
  /** The cells about which it proves something new, in reading order. */
  finds: {
    /** The cell. */
    position: Position;
    /** What the cell may still hold after this step. The cell is safe if this does not include `false-flag`. */
    can: Content[];
  }[];
  /** Why it holds, as data. */
  reason: Reason;
  /** The reason and the conclusion in English, in at most 300 characters. */
  text: string;
  /** For `suppose` and `cases`, the chain of reasoning from the supposition to a contradiction. */
  substeps?: Substep[];
}

/**
 * One part of a proof by contradiction. Its `finds` hold only under the current suppositions, so they are not facts
 * about the board. A substep that reaches a contradiction has no finds.
 * @category Solver
 */
export interface Substep extends Omit<Step, "technique" | "substeps"> {
  /**
   * The number of current suppositions, from 1. It rises at a substep that makes a supposition, and falls at the
   * substep that refutes it. Everything found at the greater depth is then discarded.
   */
  depth: number;
}

import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import type { Technique } from "../../technique.ts";

export { TECHNIQUES, type Technique } from "../../technique.ts";

/**
 * One thing that a player can check by eye. It follows from its own clues, the totals if it says so, and the finds
 * of the steps before it.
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
  /** The same in a player's words, in at most 300 characters. */
  text: string;
}

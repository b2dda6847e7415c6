import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";

/**
 * A way of reasoning.
 *
 * | technique | what the player sees |
 * | --- | --- |
 * | `one-clue` | A clue has all its flags, or just enough room for them. |
 * | `overlap` | Two clues share cells, and the difference between them settles the cells that they do not share. |
 * | `totals` | What the board has left is all accounted for, perhaps by clues that share no cell. |
 * | `suppose` | Supposing one thing of one cell leads, by the techniques above, to something that cannot be. |
 * | `cases` | Anything else that can be proven: every case fails, or a count rules them all out. |
 * @category Solver
 */
export type Technique = "one-clue" | "overlap" | "totals" | "suppose" | "cases";

/**
 * Every technique, easiest first.
 * @category Solver
 */
export const TECHNIQUES: readonly Technique[] = /* @__PURE__ */ Object.freeze([
  "one-clue",
  "overlap",
  "totals",
  "suppose",
  "cases",
]);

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

// The engine knows the techniques only by name, as the grade that a saved game is to be dealt at.

/**
 * A way of reasoning.
 *
 * | technique | what the player sees |
 * | --- | --- |
 * | `one-clue` | A clue has all its flags, or just enough room for them. |
 * | `overlap` | Two clues share cells, and the difference between them settles the cells that they do not share. |
 * | `totals` | What the board has left is all accounted for, perhaps by clues that share no cell. |
 * | `suppose` | Supposing one thing of one cell leads, by the techniques above, to something that cannot be. |
 * | `cases` | Anything else that can be proven: every case fails, or groups of clues add up to too many flags or too few. |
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

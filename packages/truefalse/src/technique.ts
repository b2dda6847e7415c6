// The engine knows the techniques only by name, as the grade that a saved game is to be dealt at.

/**
 * A technique for proving what a cell holds. The hardest one that a board needs is its grade.
 *
 * | technique | what the player sees |
 * | --- | --- |
 * | `one-clue` | A clue has all its flags, or just enough room for them. |
 * | `overlap` | Two clues share cells, and the difference between them decides the cells that they do not share. |
 * | `totals` | The number of flags that remain decides some cells, alone or with clues that share no cell. |
 * | `suppose` | An assumption about one cell leads to a contradiction, by the techniques above. |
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

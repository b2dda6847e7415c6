/**
 * Something that a player can use beside the moves. `undo` includes redo, `new` includes the same board again, and
 * `hint` includes a nudge.
 * @category Matches
 */
export type Tool = "undo" | "new" | "hint" | "odds" | "solution" | "review";

/**
 * Every tool.
 * @category Matches
 */
export const TOOLS: readonly Tool[] = /* @__PURE__ */ Object.freeze([
  "undo",
  "new",
  "hint",
  "odds",
  "solution",
  "review",
]);

import { type Budget, minimalSubset, POSITION_STEPS, withShare } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldView } from "../view.ts";
import { cluesContradict, count } from "./exact/count.ts";
import { type Workspace, withWorkspace } from "./exact/workspace.ts";
import { ANY, type CellIndex } from "./model/packing.ts";
import { fork, type Puzzle, puzzleOf } from "./model/puzzle.ts";

/**
 * Why no layout fits a view, as plain JSON.
 * @category Solver
 */
export interface FieldClash {
  /** `clues` if some clues contradict each other whatever the totals are, and `totals` if only the totals do not fit. */
  cause: "clues" | "totals";
  /** The clues that clash, in reading order. It is empty if the totals are the cause. */
  cells: Position[];
  /** Whether each of those clues is proven to be needed. It is `false` only if the work limit was reached. */
  minimal: boolean;
}

/**
 * Explains why no layout fits a view, with a minimal set of clues that cannot all be right. Returns `undefined` if a
 * layout fits, or if the view is too hard to decide within the work limit. The player's marks are ignored.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/truefalse";
 * import { findClash } from "@digfield/truefalse/solver";
 *
 * const clash = findClash(parseView("mines: 1\n1 . 0 . . ."));
 * console.log(clash?.cause, clash?.cells.length); // clues 2
 * ```
 * @category Solver
 */
export function findClash(view: FieldView): FieldClash | undefined {
  const puzzle = puzzleOf(view);
  const { columns } = view;
  // A total of no true-flags is built into the domains, and must not be blamed on the clues.
  const withoutTotals = fork(puzzle);
  if (!view.classic) for (const cell of puzzle.hidden) withoutTotals.domains[cell] = ANY;
  return withWorkspace(puzzle.table, (workspace) => {
    const budget = { steps: 2 * POSITION_STEPS };
    const clash = (clues: CellIndex[]): boolean | undefined =>
      contradict(workspace, fork(withoutTotals, clues), budget);
    const cluesClash = clash(puzzle.clues);
    if (!cluesClash) {
      const isImpossible = count(workspace, puzzle, { steps: POSITION_STEPS }) === "impossible";
      return isImpossible ? { cause: "totals", cells: [], minimal: cluesClash === false } : undefined;
    }
    const { kept, minimal } = minimalSubset(puzzle.clues, clash, budget);
    const cells = kept.map((cell) => ({ row: Math.floor(cell / columns), column: cell % columns }));
    return { cause: "clues", cells, minimal };
  });
}

/** One test may use at most half of the remaining budget. */
function contradict(workspace: Workspace, puzzle: Puzzle, budget: Budget): boolean | undefined {
  budget.steps -= puzzle.table.size;
  return withShare(
    budget,
    budget.steps / 2,
    (share) => cluesContradict(workspace, puzzle, share) || (share.steps > 0 ? false : undefined),
  );
}

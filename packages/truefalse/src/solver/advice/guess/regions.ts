// A component is **isolated** if it has no hidden neighbour outside it and always holds the same number of flags. No
// clue elsewhere can help with it, so it is an independent subgame, whose guesses are all unavoidable.
import type { Budget } from "@digfield/common";
import { buildGraph } from "../../exact/count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import type { CellIndex } from "../../model/packing.ts";
import { type Totals, unresolvedAround } from "../../model/puzzle.ts";
import type { GuessPosition } from "./position.ts";

/** Unresolved cells that share no clue with any others, and the number of flags among them. */
export interface Region extends Totals {
  /** Cells that share clues are adjacent in this list. */
  cells: CellIndex[];
}

/** The isolated components of a puzzle, and the whole puzzle as one region. */
export interface Regions {
  isolated: Region[];
  whole: Region;
}

/** Returns the regions of a position, or `undefined` if the budget runs out. */
export function regionsOf(
  workspace: Workspace,
  { puzzle, isFrontier }: GuessPosition,
  budget: Budget,
): Regions | undefined {
  // Every hidden cell of a `GuessPosition` is unresolved, so its totals are the flags left to place.
  const { falseFlags, trueFlags } = puzzle;
  const subgraphs = buildGraph(workspace, puzzle, { falseFlags, trueFlags }, budget);
  if (typeof subgraphs === "string") return undefined;
  const { lowFalse, highFalse, lowTrue, highTrue } = workspace.graph;
  const components = subgraphs.map(({ component }) => component.flatMap(({ cells }) => cells));
  const isolated = subgraphs.flatMap(({ last }, index) => {
    if (lowFalse[last] !== highFalse[last] || lowTrue[last] !== highTrue[last]) return [];
    const cells = components[index];
    const inside = new Set(cells);
    const isEnclosed = cells.every((cell) =>
      unresolvedAround(puzzle, cell).every((next) => inside.has(next)),
    );
    return isEnclosed ? [{ cells, falseFlags: lowFalse[last], trueFlags: lowTrue[last] }] : [];
  });
  const unconstrained = puzzle.hidden.filter((cell) => !isFrontier[cell]);
  return { isolated, whole: { cells: components.flat().concat(unconstrained), falseFlags, trueFlags } };
}

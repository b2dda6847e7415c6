// A part is **sealed** if it has no hidden neighbour outside, and always holds as many flags. Nothing that is found
// elsewhere can help with it, so it is a little game of its own, whose guesses are all owed.
import type { Budget } from "@digfield/common";
import { sweepParts } from "../../exact/count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import type { CellIndex } from "../../model/packing.ts";
import { type Totals, unsettledAround } from "../../model/puzzle.ts";
import type { Outlook } from "./outlook.ts";

/** Some unsettled cells that share no clue with any others, and the flags among them. */
export interface Region extends Totals {
  /** Those that share clues come together. */
  cells: CellIndex[];
}

/** The sealed parts of a puzzle, and the whole of it. */
export interface Regions {
  sealed: Region[];
  whole: Region;
}

/** Finds the regions, unless the budget runs out. */
export function regionsOf(
  workspace: Workspace,
  { puzzle, isFrontier }: Outlook,
  budget: Budget,
): Regions | undefined {
  // Every hidden cell of an outlook is unsettled, so its totals are the flags left to place.
  const { falseFlags, trueFlags } = puzzle;
  const sweeps = sweepParts(workspace, puzzle, { falseFlags, trueFlags }, budget);
  if (typeof sweeps === "string") return undefined;
  const { lowFalse, highFalse, lowTrue, highTrue } = workspace.graph;
  const parts = sweeps.map(({ part }) => part.flatMap(({ cells }) => cells));
  const sealed = sweeps.flatMap(({ last }, index) => {
    if (lowFalse[last] !== highFalse[last] || lowTrue[last] !== highTrue[last]) return [];
    const cells = parts[index];
    const inside = new Set(cells);
    const isShut = cells.every((cell) => unsettledAround(puzzle, cell).every((next) => inside.has(next)));
    return isShut ? [{ cells, falseFlags: lowFalse[last], trueFlags: lowTrue[last] }] : [];
  });
  const sea = puzzle.hidden.filter((cell) => !isFrontier[cell]);
  return { sealed, whole: { cells: parts.flat().concat(sea), falseFlags, trueFlags } };
}

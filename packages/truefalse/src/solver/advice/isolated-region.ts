// Some guesses are unavoidable, whatever is played first. A region is **isolated** if its contents are independent of
// all other cells, and no present or future clue outside it depends on how it is filled. Examples are a 50/50 in a
// pair, a block of four or a chain, and one mine in three cells behind a wall of mines.

import type { Budget } from "@digfield/common";
import type { Assessment } from "../estimate/assess.ts";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { allocateOdds, type FlagOdds, isProof, TOLERANCE } from "../model/odds.ts";
import { type CellIndex, type Domain, FALSE, neighboursOf, TRUE } from "../model/packing.ts";
import { fork } from "../model/puzzle.ts";

/** The size limit of a region, since each of its cells needs a count. */
const MAX_CELLS = 100;

const FLAGS = ["falseFlag", "trueFlag"] as const;

/** Cells about which no move elsewhere gives any information. None of them is proven safe. */
export interface IsolatedRegion {
  cells: CellIndex[];
  /** Whether its false-flags have exactly two arrangements, which are equally likely. */
  isFiftyFifty: boolean;
}

/** Returns the isolated region that contains a cell, if any. Most cells have none, which one count shows. */
export function isolatedRegionOf(
  workspace: Workspace,
  assessment: Assessment,
  cell: CellIndex,
  budget: Budget,
): IsolatedRegion | undefined {
  const { propagated, odds } = assessment;
  const region = new Set([cell]);
  const conditionals: FlagOdds[] = [];
  /** Adds the cells whose odds change if a member holds a flag. Returns whether the region may still be isolated. */
  const grow = (member: CellIndex, flag: Domain): boolean => {
    const supposed = fork(propagated);
    supposed.domains[member] = flag;
    const conditional = allocateOdds(propagated);
    if (typeof count(workspace, supposed, budget, conditional) === "string") return false;
    conditionals.push(conditional);
    const changed = propagated.hidden.filter((other) => differs(odds, conditional, [other]));
    for (const other of changed) region.add(other);
    return region.size <= MAX_CELLS && changed.every((other) => odds.falseFlag[other] > 0);
  };

  // A set's iterator also visits the members that are added during the loop.
  for (const member of region) if (!grow(member, FALSE)) return undefined;
  const cells = [...region];
  const observed = observedSubsets(assessment, region);
  // If every clue touches all the cells, their contents are interchangeable. Otherwise true-flags could tell them
  // apart.
  if (observed.some((subset) => subset.length < cells.length)) {
    const mayHoldTreasure = cells.filter((member) => !isProof(odds.trueFlag[member]));
    if (!mayHoldTreasure.every((member) => grow(member, TRUE)) || region.size > cells.length)
      return undefined;
  }
  if (observed.some((subset) => conditionals.some((conditional) => differs(odds, conditional, subset))))
    return undefined;
  const isFiftyFifty = cells.every(
    (member) =>
      Math.abs(odds.falseFlag[member] - 0.5) < TOLERANCE && isProof(conditionals[0].falseFlag[member]),
  );
  return { cells, isFiftyFifty };
}

/** Whether two sets of odds expect different numbers of flags among some cells. */
function differs(odds: FlagOdds, conditional: FlagOdds, cells: CellIndex[]): boolean {
  return FLAGS.some((flag) => {
    const change = cells.reduce((sum, cell) => sum + conditional[flag][cell] - odds[flag][cell], 0);
    return Math.abs(change) > TOLERANCE;
  });
}

/** For each hidden cell outside a region that could show a clue, the cells of the region that this clue would count. */
function observedSubsets({ propagated, odds }: Assessment, region: Set<CellIndex>): CellIndex[][] {
  return propagated.hidden
    .filter((cell) => !region.has(cell) && odds.falseFlag[cell] + odds.trueFlag[cell] < 1 - TOLERANCE)
    .map((cell) => neighboursOf(propagated.table, cell).filter((next) => region.has(next)))
    .filter((subset) => subset.length > 0);
}

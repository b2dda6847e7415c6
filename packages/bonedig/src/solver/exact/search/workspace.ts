import { createPool, type Pool } from "@digfield/common";
import { Formula } from "../formula/formula.ts";
import { MAX_FORMULA_LINES, newPlacementList, type PlacementList } from "../formula/placement-list.ts";
import { type CountsMemory, entriesFor, newCountsMemory } from "./placement-counts.ts";

/** A workspace with more entries than this is not kept in the pool. */
const MAX_ENTRIES_KEPT = 16_384;

/** All the scratch memory of a search. A search reads nothing in it that it has not written. */
export interface Workspace {
  size: number;
  formula: Formula;
  /** One list for each line that the formula can take. */
  lists: PlacementList[];
  counts: CountsMemory;
}

/** The pool of workspaces, by the yard's size and its number of kinds. */
export const withWorkspace: Pool<{ size: number; kinds: number }, Workspace> = /* @__PURE__ */ createPool({
  make: ({ size, kinds }): Workspace => ({
    size,
    formula: new Formula(size),
    lists: Array.from({ length: MAX_FORMULA_LINES }, () => newPlacementList(size)),
    counts: newCountsMemory(entriesFor(size, kinds)),
  }),
  fits: (workspace, { size, kinds }): boolean =>
    workspace.size === size && workspace.counts.open.length >= entriesFor(size, kinds),
  isWorthKeeping: ({ counts }): boolean => counts.open.length <= MAX_ENTRIES_KEPT,
});

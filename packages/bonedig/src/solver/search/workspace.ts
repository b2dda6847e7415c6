import { createPool, type Pool } from "@digfield/common";
import { Formula } from "../formula/formula.ts";
import { MOST_LINES, newSpotList, type SpotList } from "../formula/spot-list.ts";
import { entriesFor, type LedgerMemory, newLedgerMemory } from "./ledger.ts";

/** A workspace whose ledger has more entries than this is let go after its search. */
const MOST_ENTRIES_KEPT = 16_384;

/** All the scratch memory of a search. A search reads nothing in it that it has not written. */
export interface Workspace {
  size: number;
  formula: Formula;
  /** One list for each line that the formula can take. */
  lists: SpotList[];
  ledger: LedgerMemory;
}

/** Lends a workspace for a yard of this size, with so many kinds of line. */
export const withWorkspace: Pool<{ size: number; kinds: number }, Workspace> = /* @__PURE__ */ createPool({
  make: ({ size, kinds }): Workspace => ({
    size,
    formula: new Formula(size),
    lists: Array.from({ length: MOST_LINES }, () => newSpotList(size)),
    ledger: newLedgerMemory(entriesFor(size, kinds)),
  }),
  fits: (workspace, { size, kinds }): boolean =>
    workspace.size === size && workspace.ledger.open.length >= entriesFor(size, kinds),
  isWorthKeeping: ({ ledger }): boolean => ledger.open.length <= MOST_ENTRIES_KEPT,
});

import { createPool, type Pool } from "@digfield/common";
import type { NeighbourTable } from "@digfield/grid";
import { allocateOdds, type FlagOdds } from "../model/odds.ts";
import { Graph } from "./graph.ts";
import { States } from "./states.ts";

/** The scratch memory of a count. Each count initializes what it reads, so no result depends on an earlier one. */
export class Workspace {
  /** The most cell indexes that a board may have. */
  readonly size: number;
  readonly graph = new Graph();
  readonly states = new States();
  /** For `split`: the unresolved neighbours of each clue in turn, and by clue number, where each one's start. */
  readonly touched: Int32Array;
  readonly firstTouched: Int32Array;
  /** For `split`, by cell index: the cell's signature. */
  readonly signature: Int32Array;
  /** For `split`, by signature: the one that the last clue gave to its cells. */
  readonly successor: Int32Array;
  /** For `split`, by signature: the number of its group. */
  readonly groupNumber: Int32Array;
  /** For `join`: the natural logarithm of the factorial of any number of cells. */
  readonly logFactorials: Float64Array;
  /** Scratch odds, for a caller that has finished with them before it returns the workspace. */
  readonly odds: FlagOdds;

  constructor(table: NeighbourTable) {
    const { size } = table;
    this.odds = allocateOdds({ table });
    this.size = size;
    this.touched = new Int32Array(8 * size);
    this.firstTouched = new Int32Array(size + 1);
    this.signature = new Int32Array(size);
    // There are eight domains, and each clue makes up to eight more signatures.
    this.successor = new Int32Array(8 * (size + 1));
    this.groupNumber = new Int32Array(8 * (size + 1));
    this.logFactorials = new Float64Array(size + 1);
    for (let cells = 1; cells <= size; cells++)
      this.logFactorials[cells] = this.logFactorials[cells - 1] + Math.log(cells);
  }
}

/**
 * Runs a function with a pooled workspace that fits a board. Each public function borrows one for the length of its
 * call, and passes it down.
 */
export const withWorkspace: Pool<NeighbourTable, Workspace> = /* @__PURE__ */ createPool({
  make: (table) => new Workspace(table),
  fits: (workspace, table) => workspace.size >= table.size,
  isWorthKeeping: ({ graph, states }) => !graph.isLarge() && !states.isLarge(),
});

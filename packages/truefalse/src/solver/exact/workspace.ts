import { createPool, type Pool } from "@digfield/common";
import { allocateOdds, type FlagOdds } from "../model/odds.ts";
import type { Numbering } from "../model/packing.ts";
import { Graph } from "./graph.ts";
import { States } from "./states.ts";

/** The scratch memory of a count. Each count initializes what it reads, so no result depends on an earlier one. */
export class Workspace {
  /** The most cell indexes that a board may have. */
  readonly size: number;
  readonly graph = new Graph();
  readonly states = new States();
  /** For `split`, by cell index: the first clue that touches the cell. */
  readonly firstClue: Int32Array;
  /** For `split`, by cell index: the cell's domain, and where its other clues lie from the first. */
  readonly signature: Int32Array;
  /** For `split`, by cell index: the number of the cell's group. */
  readonly groupNumber: Int32Array;
  /** For `join`: the natural logarithm of the factorial of any number of cells. */
  readonly logFactorials: Float64Array;
  /** Scratch odds, for a caller that has finished with them before it returns the workspace. */
  readonly odds: FlagOdds;

  constructor(numbering: Numbering) {
    const { size } = numbering;
    this.odds = allocateOdds({ numbering });
    this.size = size;
    this.firstClue = new Int32Array(size);
    this.signature = new Int32Array(size);
    this.groupNumber = new Int32Array(size);
    this.logFactorials = new Float64Array(size);
    for (let cells = 1; cells < size; cells++)
      this.logFactorials[cells] = this.logFactorials[cells - 1] + Math.log(cells);
  }
}

/**
 * Runs a function with a pooled workspace that fits a board. Each public function borrows one for the length of its
 * call, and passes it down.
 */
export const withWorkspace: Pool<Numbering, Workspace> = /* @__PURE__ */ createPool({
  make: (numbering) => new Workspace(numbering),
  fits: (workspace, numbering) => workspace.size >= numbering.size,
  isWorthKeeping: ({ graph, states }) => !graph.isLarge() && !states.isLarge(),
});

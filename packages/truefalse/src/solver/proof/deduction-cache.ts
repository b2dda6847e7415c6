// A solution applies one deduction at a time, which leaves nearly all the others valid. Caching them saves a big board
// from finding each one again at every step.
import { type CellIndex, columnOf, FALSE, rowOf } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import {
  CLUE,
  type Deduction,
  type DeductionState,
  findsOf,
  HIDDEN,
  isSafe,
  neighboursWithRole,
} from "./deduction.ts";

/** A deduction that could be applied next, with the properties by which a player would choose it. */
export interface RankedDeduction {
  deduction: Deduction;
  /** 2 if it finds a safe cell, or else 1 if it finds a false-flag. */
  priority: number;
  /** The length of its chain, or else its number of clues. */
  length: number;
  /** The position of the first cell that it narrows. */
  row: number;
  column: number;
}

/** Adds to each deduction the properties that rank it. */
export function rankDeductions(
  { domains, table }: DeductionState,
  deductions: Deduction[],
): RankedDeduction[] {
  return deductions.map((deduction) => {
    const finds = findsOf(domains, deduction);
    return {
      deduction,
      priority: finds.some(isSafe) ? 2 : Number(finds.some(({ can }) => can === FALSE)),
      length: deduction.technique === "suppose" ? deduction.chain.length : deduction.clues.length,
      row: rowOf(table, finds[0].cell),
      column: columnOf(table, finds[0].cell),
    };
  });
}

/** Returns what `byOneClue` and `byOverlap` would for all of a state's clues, in the same order. */
export class DeductionCache {
  private readonly state: DeductionState;
  /** By clue: its `one-clue` deductions, or `undefined` if a neighbour has changed since. */
  private readonly alone: (RankedDeduction[] | undefined)[];
  /** By clue: 1 if it is known to have no `overlap` deduction. */
  private readonly hasNoOverlap: Uint8Array;

  constructor(state: DeductionState) {
    this.state = state;
    this.alone = new Array(state.table.size).fill(undefined);
    this.hasNoOverlap = new Uint8Array(state.table.size);
  }

  byOneClue(): RankedDeduction[] {
    const { state, alone } = this;
    const candidates: RankedDeduction[] = [];
    for (const clue of state.clues) {
      alone[clue] ??= rankDeductions(state, byOneClue(state, [clue]));
      for (const candidate of alone[clue]) candidates.push(candidate);
    }
    return candidates;
  }

  byOverlap(): RankedDeduction[] {
    const { state, hasNoOverlap } = this;
    const clues = state.clues.filter((clue) => !hasNoOverlap[clue]);
    const deductions = byOverlap(state, clues);
    for (const clue of clues) hasNoOverlap[clue] = 1;
    for (const deduction of deductions) for (const clue of deduction.clues) hasNoOverlap[clue] = 0;
    return rankDeductions(state, deductions);
  }

  /** Invalidates everything that depended on a cell that was narrowed or revealed. */
  forget(cell: CellIndex): void {
    const { state, alone, hasNoOverlap } = this;
    for (const clue of [cell, ...neighboursWithRole(state, cell, CLUE)]) {
      alone[clue] = undefined;
      // The clue itself is one of the neighbours of each cell that it could share.
      for (const shared of neighboursWithRole(state, clue, HIDDEN))
        for (const offset of state.table.offsets(shared)) hasNoOverlap[shared + offset] = 0;
    }
  }
}

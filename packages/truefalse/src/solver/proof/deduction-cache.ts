// A solution takes one deduction at a time, and nearly all the others stay as they were. Keeping them spares a big
// board from finding each one again at every step.
import { type CellIndex, columnOf, FALSE, rowOf } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import { type Deduction, type DeductionState, findsOf, isSafe } from "./deduction.ts";

/** A clue is compared with those up to two cells away, whose neighbours are one further. */
const OVERLAP_REACH = 3;

/** A deduction that could be taken next, with what a player would choose it by. */
export interface RankedDeduction {
  deduction: Deduction;
  /** 2 if it finds a safe cell, or else 1 if it finds a false-flag. */
  priority: number;
  /** The links of its chain, or else its clues. */
  length: number;
  /** Where its first find is. */
  row: number;
  column: number;
}

/** Ranks some deductions by what they would add to a sketch. */
export function rankDeductions(
  { domains, numbering }: DeductionState,
  deductions: Deduction[],
): RankedDeduction[] {
  return deductions.map((deduction) => {
    const finds = findsOf(domains, deduction);
    return {
      deduction,
      priority: finds.some(isSafe) ? 2 : Number(finds.some(({ can }) => can === FALSE)),
      length: deduction.technique === "suppose" ? deduction.chain.length : deduction.clues.length,
      row: rowOf(numbering, finds[0].cell),
      column: columnOf(numbering, finds[0].cell),
    };
  });
}

/** Finds what `byOneClue` and `byOverlap` would from all of a sketch's clues, in the same order. */
export class DeductionCache {
  private readonly state: DeductionState;
  /** By clue: what it shows alone, unless a neighbour has changed since. */
  private readonly alone: (RankedDeduction[] | undefined)[];
  /** By clue: 1 if it is known to show nothing together with another. */
  private readonly hasNoOverlap: Uint8Array;

  constructor(state: DeductionState) {
    this.state = state;
    this.alone = new Array(state.numbering.size).fill(undefined);
    this.hasNoOverlap = new Uint8Array(state.numbering.size);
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

  /** Forgets all that depended on a cell that was narrowed or revealed. */
  forget(cell: CellIndex): void {
    const { offsets, stride } = this.state.numbering;
    for (const offset of offsets) this.alone[cell + offset] = undefined;
    // A typed array ignores an index that is off the board, and one that wraps round only forgets a clue too many.
    for (let down = -OVERLAP_REACH; down <= OVERLAP_REACH; down++)
      for (let across = -OVERLAP_REACH; across <= OVERLAP_REACH; across++)
        this.hasNoOverlap[cell + down * stride + across] = 0;
  }
}

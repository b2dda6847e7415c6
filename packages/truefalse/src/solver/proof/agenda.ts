// A solution takes one deduction at a time, and nearly all the others stay as they were. Keeping them spares a big
// board from finding each one again at every step.
import { type CellIndex, columnOf, FALSE, rowOf } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import { type Deduction, findsOf, isSafe, type Sketch } from "./deduction.ts";

/** A clue is compared with those up to two cells away, whose neighbours are one further. */
const OVERLAP_REACH = 3;

/** A deduction that could be taken next, with what a player would choose it by. */
export interface Candidate {
  deduction: Deduction;
  /** 2 if it finds a safe cell, or else 1 if it finds a false-flag. */
  worth: number;
  /** The links of its chain, or else its clues. */
  length: number;
  /** Where its first find is. */
  row: number;
  column: number;
}

/** Ranks some deductions by what they would add to a sketch. */
export function candidatesOf({ domains, numbering }: Sketch, deductions: Deduction[]): Candidate[] {
  return deductions.map((deduction) => {
    const finds = findsOf(domains, deduction);
    return {
      deduction,
      worth: finds.some(isSafe) ? 2 : Number(finds.some(({ can }) => can === FALSE)),
      length: deduction.technique === "suppose" ? deduction.chain.length : deduction.clues.length,
      row: rowOf(numbering, finds[0].cell),
      column: columnOf(numbering, finds[0].cell),
    };
  });
}

/** Finds what `byOneClue` and `byOverlap` would from all of a sketch's clues, in the same order. */
export class Agenda {
  private readonly sketch: Sketch;
  /** By clue: what it shows alone, unless a neighbour has changed since. */
  private readonly alone: (Candidate[] | undefined)[];
  /** By clue: 1 if it is known to show nothing together with another. */
  private readonly hasNoOverlap: Uint8Array;

  constructor(sketch: Sketch) {
    this.sketch = sketch;
    this.alone = new Array(sketch.numbering.size).fill(undefined);
    this.hasNoOverlap = new Uint8Array(sketch.numbering.size);
  }

  byOneClue(): Candidate[] {
    const { sketch, alone } = this;
    const candidates: Candidate[] = [];
    for (const clue of sketch.clues) {
      alone[clue] ??= candidatesOf(sketch, byOneClue(sketch, [clue]));
      for (const candidate of alone[clue]) candidates.push(candidate);
    }
    return candidates;
  }

  byOverlap(): Candidate[] {
    const { sketch, hasNoOverlap } = this;
    const clues = sketch.clues.filter((clue) => !hasNoOverlap[clue]);
    const deductions = byOverlap(sketch, clues);
    for (const clue of clues) hasNoOverlap[clue] = 1;
    for (const deduction of deductions) for (const clue of deduction.clues) hasNoOverlap[clue] = 0;
    return candidatesOf(sketch, deductions);
  }

  /** Forgets all that depended on a cell that was narrowed or revealed. */
  forget(cell: CellIndex): void {
    const { offsets, stride } = this.sketch.numbering;
    for (const offset of offsets) this.alone[cell + offset] = undefined;
    // A typed array ignores an index that is off the board, and one that wraps round only forgets a clue too many.
    for (let down = -OVERLAP_REACH; down <= OVERLAP_REACH; down++)
      for (let across = -OVERLAP_REACH; across <= OVERLAP_REACH; across++)
        this.hasNoOverlap[cell + down * stride + across] = 0;
  }
}

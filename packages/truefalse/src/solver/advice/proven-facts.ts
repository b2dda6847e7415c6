import { POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldView } from "../../view.ts";
import type { Assessment } from "../estimate/assess.ts";
import { propagate } from "../exact/propagate.ts";
import { recordProofs } from "../model/odds.ts";
import { type CellIndex, cellAt, FALSE, neighboursOf } from "../model/packing.ts";
import { outcomeOf, type Puzzle, puzzleOf, recordReveal } from "../model/puzzle.ts";

/** Tracks what a player could prove as a game is replayed. Proofs stay valid, so most moves need no count. */
export class ProvenFacts {
  /** The cells that the player has marked. */
  readonly marks = new Set<CellIndex>();
  /** Its `clues` and `hidden` are up to date only while `isPropagated` is true. */
  private readonly puzzle: Puzzle;
  /** By cell index, 1 for a hidden cell. */
  private readonly isHidden: Uint8Array;
  private isPropagated = false;

  constructor(start: FieldView) {
    this.puzzle = puzzleOf(start);
    this.isHidden = new Uint8Array(this.puzzle.table.size);
    for (const cell of this.puzzle.hidden) this.isHidden[cell] = 1;
  }

  /** Adds or removes a mark. */
  toggleMark(cell: CellIndex): void {
    if (!this.marks.delete(cell)) this.marks.add(cell);
  }

  /** Records the cells that a move revealed. `later` is any view from after the move. */
  reveal(positions: readonly Position[], later: FieldView): void {
    const { puzzle } = this;
    for (const { row, column } of positions) {
      const cell = cellAt(puzzle.table, row, column);
      this.isHidden[cell] = 0;
      this.marks.delete(cell);
      recordReveal(puzzle, cell, outcomeOf(later.cells[row][column]));
    }
    this.isPropagated = false;
  }

  /** Records the proofs in an assessment of the current position. */
  learn({ propagated, odds }: Assessment): void {
    if (recordProofs(this.puzzle, propagated.hidden, odds)) this.isPropagated = false;
  }

  /** Returns 0 or 1 if an earlier proof or propagation decides a cell's risk, and otherwise `undefined`. */
  provenRisk(cell: CellIndex): 0 | 1 | undefined {
    const { domains } = this.puzzle;
    if (domains[cell] & FALSE && domains[cell] !== FALSE) this.propagated();
    if (domains[cell] === FALSE) return 1;
    return domains[cell] & FALSE ? undefined : 0;
  }

  /** Returns the hidden neighbours of a cell, marked or not. */
  hiddenAround(cell: CellIndex): CellIndex[] {
    return neighboursOf(this.puzzle.table, cell).filter((next) => this.isHidden[next]);
  }

  /** Propagates all the proofs and returns the tracked puzzle, which later moves update. Its clues are unsorted. */
  propagated(): Puzzle {
    const { puzzle, isHidden } = this;
    if (this.isPropagated) return puzzle;
    puzzle.hidden.length = gather(puzzle.hidden, isHidden);
    propagate(puzzle, { steps: POSITION_STEPS });
    this.isPropagated = true;
    return puzzle;
  }
}

/** Filters a list in place and returns its new length. Allocating a list for each move would be far slower. */
function gather(cells: CellIndex[], isWanted: Uint8Array): number {
  let kept = 0;
  for (let index = 0; index < cells.length; index++) if (isWanted[cells[index]]) cells[kept++] = cells[index];
  return kept;
}

import { POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldView } from "../../view.ts";
import type { Assessment } from "../estimate/assess.ts";
import { propagate } from "../exact/propagate.ts";
import { recordProofs } from "../model/odds.ts";
import { type CellIndex, cellAt, FALSE, neighboursOf } from "../model/packing.ts";
import { outcomeOf, type Puzzle, puzzleOf, recordReveal } from "../model/puzzle.ts";

/** What a player could know, kept up from move to move. What was once proven stays so, which spares most moves a count. */
export class ProvenFacts {
  /** The cells that the player has marked. */
  readonly marks = new Set<CellIndex>();
  /** Its lists of clues and hidden cells are right only while `isSettled`. */
  private readonly puzzle: Puzzle;
  /** By cell index, 1 for a hidden cell. */
  private readonly isHidden: Uint8Array;
  private isPropagated = false;

  constructor(start: FieldView) {
    this.puzzle = puzzleOf(start);
    this.isHidden = new Uint8Array(this.puzzle.numbering.size);
    for (const cell of this.puzzle.hidden) this.isHidden[cell] = 1;
  }

  /** Puts a mark on a cell, or takes it off. */
  toggleMark(cell: CellIndex): void {
    if (!this.marks.delete(cell)) this.marks.add(cell);
  }

  /** Takes in the cells that a move revealed, as any later view shows them. */
  reveal(positions: readonly Position[], later: FieldView): void {
    const { puzzle } = this;
    for (const { row, column } of positions) {
      const cell = cellAt(puzzle.numbering, row, column);
      this.isHidden[cell] = 0;
      this.marks.delete(cell);
      recordReveal(puzzle, cell, outcomeOf(later.cells[row][column]));
    }
    this.isPropagated = false;
  }

  /** Keeps the proofs in an assessment of this position. */
  learn({ propagated, odds }: Assessment): void {
    if (recordProofs(this.puzzle, propagated.hidden, odds)) this.isPropagated = false;
  }

  /** A cell's risk, if an earlier proof or single clues show it to be 0 or 1. */
  provenRisk(cell: CellIndex): 0 | 1 | undefined {
    const { domains } = this.puzzle;
    if (domains[cell] & FALSE && domains[cell] !== FALSE) this.propagated();
    if (domains[cell] === FALSE) return 1;
    return domains[cell] & FALSE ? undefined : 0;
  }

  /** The hidden neighbours of a cell, marked or not. */
  hiddenAround(cell: CellIndex): CellIndex[] {
    return neighboursOf(this.puzzle.numbering, cell).filter((next) => this.isHidden[next]);
  }

  /** The position with all that is proven of it, until the next move. Its clues are in no order. */
  propagated(): Puzzle {
    const { puzzle, isHidden } = this;
    if (this.isPropagated) return puzzle;
    puzzle.hidden.length = gather(puzzle.hidden, isHidden);
    propagate(puzzle, { steps: POSITION_STEPS });
    this.isPropagated = true;
    return puzzle;
  }
}

/** Moves the wanted cells to the front of a list, and says how many they are. A new list for each move costs far more. */
function gather(cells: CellIndex[], isWanted: Uint8Array): number {
  let kept = 0;
  for (let index = 0; index < cells.length; index++) if (isWanted[cells[index]]) cells[kept++] = cells[index];
  return kept;
}

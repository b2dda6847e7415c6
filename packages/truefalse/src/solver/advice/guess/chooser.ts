// Chooses the moves of one whole game, within one budget.

import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { FieldView } from "../../../view.ts";
import { assess } from "../../estimate/assess.ts";
import { estimateNear } from "../../estimate/nearby.ts";
import { propagate } from "../../exact/propagate.ts";
import { tryCount } from "../../exact/try-count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type FlagOdds, recordProofs } from "../../model/odds.ts";
import { type CellIndex, FALSE, isUnresolved } from "../../model/packing.ts";
import { type Puzzle, puzzleOf } from "../../model/puzzle.ts";
import { type BoardSettings, customBound } from "../../model/standard.ts";
import { guessIn, MAX_EFFORT } from "./guess.ts";

/** The fraction of a game's budget that is reserved for counts, so that look-aheads cannot use it all. */
const RESERVE = 0.25;
/** The overhead of a guess per board cell, mostly for reading the view and ranking the cells. */
const CELL_STEPS = 100;

/** Returns the budget for a whole game. */
export function gameSteps(board: BoardSettings, effort: number): number {
  return customBound(board, POSITION_STEPS * Math.min(Math.max(effort, 1), MAX_EFFORT));
}

/** Chooses cells to reveal, and records its proofs in the puzzle. The caller updates the puzzle after each reveal. */
export class MoveChooser {
  private readonly workspace: Workspace;
  private readonly puzzle: Puzzle;
  private readonly effort: number;
  private readonly budget: Budget;
  private readonly reserve: number;

  constructor(workspace: Workspace, puzzle: Puzzle, steps: number, effort: number) {
    this.workspace = workspace;
    this.puzzle = puzzle;
    this.effort = effort;
    this.budget = { steps };
    this.reserve = RESERVE * steps;
  }

  /** Returns the safe cells that propagation finds, or else those that a count finds, or else one guess. */
  next(view: FieldView): CellIndex[] {
    const { puzzle, budget } = this;
    propagate(puzzle, budget);
    const provenSafe = this.safeCells();
    if (provenSafe.length > 0) return provenSafe;
    if (budget.steps <= 0) return [this.guessNearby()];
    const isCounted = this.prove();
    const proven = this.safeCells();
    if (proven.length > 0) return proven;
    return isCounted && budget.steps < this.reserve
      ? [safest(puzzle.hidden, this.workspace.odds)]
      : this.chooseAsHint(view);
  }

  private safeCells(): CellIndex[] {
    const { hidden, domains } = this.puzzle;
    return hidden.filter((cell) => !(domains[cell] & FALSE));
  }

  /** Counts the layouts and records the proofs. Returns `false` if the puzzle is too big to count. */
  private prove(): boolean {
    const { workspace, puzzle, budget } = this;
    const { odds } = workspace;
    puzzle.clues.sort((a, b) => a - b);
    if (!tryCount(workspace, puzzle, budget, odds)) return false;
    recordProofs(puzzle, puzzle.hidden, odds);
    return true;
  }

  /** Chooses as a hint would. It starts again from the view, because recorded proofs could change a close choice. */
  private chooseAsHint(view: FieldView): CellIndex[] {
    const { workspace, budget } = this;
    const assessment = assess(workspace, puzzleOf(view), Math.min(budget.steps, POSITION_STEPS));
    budget.steps -= assessment.cost + CELL_STEPS * view.rows * view.columns;
    const safe = assessment.propagated.hidden.filter((cell) => assessment.odds.falseFlag[cell] === 0);
    return safe.length > 0 ? safe : [guessIn(workspace, assessment, this.effort, budget).cell];
  }

  /** Returns the safest cell around one clue, by a local estimate. */
  private guessNearby(): CellIndex {
    const { workspace, puzzle } = this;
    const { odds } = workspace;
    const isUnknown = (cell: CellIndex): boolean => isUnresolved(puzzle.domains[cell]);
    const centre = puzzle.clues.at(-1) ?? (puzzle.hidden.find(isUnknown) as CellIndex);
    return safest(estimateNear(workspace, puzzle, centre, odds).propagated.hidden, odds);
  }
}

function safest(cells: CellIndex[], { falseFlag }: FlagOdds): CellIndex {
  return cells.reduce((best, cell) => (falseFlag[cell] < falseFlag[best] ? cell : best));
}

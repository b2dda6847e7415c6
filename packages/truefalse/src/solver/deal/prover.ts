// Plays layouts by logic alone. Every technique is monotonic: more knowledge never removes a deduction. So the order of
// the deductions cannot change where play stops, and the prover takes whichever is cheapest to find.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import { Field } from "../../field.ts";
import { deal } from "../../layout.ts";
import { centre } from "../../options.ts";
import type { Layout, Setup } from "../../setup.ts";
import type { Technique } from "../../technique.ts";
import { tryCount } from "../exact/try-count.ts";
import { type Workspace, withWorkspace } from "../exact/workspace.ts";
import { type CellIndex, cellAt, FALSE } from "../model/packing.ts";
import { fork, type Puzzle, puzzleOf } from "../model/puzzle.ts";
import {
  CLUE,
  type Deduction,
  type DeductionState,
  deductionStateOf,
  neighboursWithRole,
  opposite,
  supposing,
} from "../proof/deduction.ts";
import { bySupposing, chainToContradiction } from "../proof/suppose.ts";
import { byTotals } from "../proof/totals.ts";
import { Propagator } from "./propagator.ts";

/** The budget's charge for drawing and using one random number. */
export const RANDOM_STEPS = 8;
/** The fixed overhead of counting layouts, which dominates a small count. */
const COUNT_STEPS = 1500;

/** Runs `work` with a prover for the layouts of a setup. */
export function withProver<Result>(setup: Setup, budget: Budget, work: (prover: Prover) => Result): Result {
  const { rows, columns, table, falseFlags, trueFlags, seed } = setup;
  const blank = puzzleOf(
    Field.create({ rows, columns, falseFlags, trueFlags, seed, shape: table.shape }).view(),
  );
  return withWorkspace(blank.table, (workspace) => work(new Prover(setup, blank, workspace, budget)));
}

/** Generates layouts and plays them, and charges a budget for both. Play stops once the budget is spent. */
export class Prover {
  /** The position where play stopped. */
  readonly propagator: Propagator;
  private readonly setup: Setup;
  private readonly opening: CellIndex;
  private readonly workspace: Workspace;
  private readonly budget: Budget;
  private readonly drawSteps: number;
  /** Whether a count has shown that no technique can find a safe cell. */
  private needsGuess = false;

  constructor(setup: Setup, blank: Puzzle, workspace: Workspace, budget: Budget) {
    const { row, column } = setup.opening ?? centre(setup.table);
    this.propagator = new Propagator(blank, budget);
    this.setup = setup;
    this.opening = cellAt(blank.table, row, column);
    this.workspace = workspace;
    this.budget = budget;
    this.drawSteps = RANDOM_STEPS * meanDraws(setup);
  }

  /** Returns a uniformly random layout. It is written into `scratch`, if that is given. */
  draw(random: Random, scratch?: Layout): Layout {
    this.budget.steps -= this.drawSteps;
    return deal(this.setup, random, scratch);
  }

  /** Starts on a layout, with only its opening revealed. */
  start(layout: Layout): void {
    this.needsGuess = false;
    this.propagator.start(layout, this.opening);
  }

  /** Continues with techniques up to `hardest`, and returns how many safe cells remain hidden. */
  playOn(hardest: Technique): number {
    const { propagator, budget } = this;
    while (budget.steps > 0) {
      propagator.propagate(hardest !== "one-clue");
      if (propagator.safeLeft === 0 || !this.advance(hardest)) break;
    }
    return propagator.safeLeft;
  }

  /** Applies a deduction that single clues and pairs cannot make, and returns whether there was one. */
  private advance(hardest: Technique): boolean {
    if (hardest === "one-clue" || hardest === "overlap" || this.needsGuess) return false;
    const puzzle = this.propagator.puzzle();
    if (hardest === "totals") return this.take(byTotals(deductionStateOf(puzzle, this.budget)));
    // Most positions that get this far need a guess, which a count shows sooner than the techniques would.
    const safe = this.provenSafe(puzzle);
    this.needsGuess = safe.length === 0;
    if (this.needsGuess) return false;
    if (hardest === "cases") return this.reveal(safe);
    const state = deductionStateOf(puzzle, this.budget);
    return (
      this.take(byTotals(state)) ||
      this.revealBySupposing(state, safe) ||
      this.take(bySupposing(state, this.workspace.odds))
    );
  }

  /** Returns the cells that an exact count proves safe. It leaves the odds in the workspace. */
  private provenSafe(puzzle: Puzzle): CellIndex[] {
    const { workspace, budget } = this;
    const { odds } = workspace;
    budget.steps -= COUNT_STEPS;
    if (tryCount(workspace, fork(puzzle), budget, odds))
      return puzzle.hidden.filter((cell) => odds.falseFlag[cell] === 0);
    // End the deal. Skipping a layout that is too hard to count would let the count's limits decide a seed's board.
    budget.steps = 0;
    return [];
  }

  /** Tries the likeliest suppositions first: a false-flag in each of some cells that are known to be safe. */
  private revealBySupposing(state: DeductionState, safe: CellIndex[]): boolean {
    for (const cell of safe) {
      const clues = neighboursWithRole(state, cell, CLUE);
      if (clues.length === 0 || this.budget.steps <= 0) continue;
      if (chainToContradiction(supposing(state, { cell, can: FALSE }), clues, true))
        return this.reveal([cell]);
    }
    return false;
  }

  private reveal(cells: CellIndex[]): boolean {
    for (const cell of cells) this.propagator.narrow(cell, opposite(FALSE));
    return cells.length > 0;
  }

  private take(deductions: Deduction[]): boolean {
    for (const { conclusions } of deductions)
      for (const { cell, can } of conclusions) this.propagator.narrow(cell, can);
    return deductions.length > 0;
  }
}

/** Returns the expected number of random draws to place the flags, given that an occupied cell is drawn again. */
function meanDraws({ table, falseFlags, trueFlags }: Setup): number {
  let draws = 0;
  for (let laid = 0; laid < falseFlags + trueFlags; laid++) draws += table.size / (table.cellCount - laid);
  return Math.ceil(draws);
}

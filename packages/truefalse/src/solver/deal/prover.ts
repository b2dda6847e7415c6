// Plays the layouts of one deal by proof alone. Knowing more never takes a deduction away from any technique, so the
// order in which they are taken cannot change where play stops, and this takes whichever is cheapest to find.

import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { Random } from "@digfield/grid";
import { Field } from "../../field.ts";
import { deal, type Layout } from "../../layout.ts";
import { centre, type Setup } from "../../options.ts";
import type { Technique } from "../../technique.ts";
import { count } from "../exact/count.ts";
import { type Workspace, withWorkspace } from "../exact/workspace.ts";
import { type CellIndex, cellAt, FALSE } from "../model/packing.ts";
import { fork, type Puzzle, puzzleOf } from "../model/puzzle.ts";
import {
  around,
  CLUE,
  type Deduction,
  type DeductionState,
  deductionStateOf,
  opposite,
  supposing,
} from "../proof/deduction.ts";
import { bySupposing, chainToContradiction } from "../proof/suppose.ts";
import { byTotals } from "../proof/totals.ts";
import { Propagator } from "./propagator.ts";

/** The steps that one random number takes, with what is done with it. */
export const RANDOM_STEPS = 8;
/** The steps that a count takes beside its own, which tell in a small one. */
const COUNT_STEPS = 1500;

/** Lends some work a prover for the layouts of a setup. */
export function withProver<Result>(setup: Setup, budget: Budget, work: (prover: Prover) => Result): Result {
  const { rows, columns, falseFlags, trueFlags, seed } = setup;
  const blank = puzzleOf(Field.create({ rows, columns, falseFlags, trueFlags, seed }).view());
  return withWorkspace(blank.numbering, (workspace) => work(new Prover(setup, blank, workspace, budget)));
}

/**
 * Draws layouts and plays them, and charges a budget for all of it. Play stops once the budget is spent.
 */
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
    const { row, column } = setup.opening ?? centre(setup);
    this.propagator = new Propagator(blank, budget);
    this.setup = setup;
    this.opening = cellAt(blank.numbering, row, column);
    this.workspace = workspace;
    this.budget = budget;
    this.drawSteps = RANDOM_STEPS * meanDraws(setup);
  }

  /** A uniform random layout, which the next one may overwrite. */
  draw(random: Random, scratch?: Layout): Layout {
    this.budget.steps -= this.drawSteps;
    return deal(this.setup, random, scratch);
  }

  /** Starts on a layout, with only its opening revealed. */
  start(layout: Layout): void {
    this.needsGuess = false;
    this.propagator.start(layout, this.opening);
  }

  /** Plays on with no technique past the `hardest`, and returns how many safe cells that leaves hidden. */
  playOn(hardest: Technique): number {
    const { propagator, budget } = this;
    while (budget.steps > 0) {
      propagator.propagate(hardest !== "one-clue");
      if (propagator.safeLeft === 0 || !this.advance(hardest)) break;
    }
    return propagator.safeLeft;
  }

  /** Finds something that clues alone and in pairs cannot, and says whether there was anything. */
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

  /** The safe cells that a count finds. It leaves its odds in the workspace. */
  private provenSafe(puzzle: Puzzle): CellIndex[] {
    const { workspace, budget } = this;
    const { odds } = workspace;
    budget.steps -= COUNT_STEPS;
    const steps = Math.min(budget.steps, POSITION_STEPS);
    if (typeof withShare(budget, steps, (share) => count(workspace, fork(puzzle), share, odds)) === "number")
      return puzzle.hidden.filter((cell) => odds.falseFlag[cell] === 0);
    // To pass over a layout that could not be judged would let the bounds of a count decide which board a seed gets.
    budget.steps = 0;
    return [];
  }

  /** Tries the likeliest suppositions first: a false-flag in each of some cells that are known to be safe. */
  private revealBySupposing(state: DeductionState, safe: CellIndex[]): boolean {
    for (const cell of safe) {
      const clues = around(state, cell, CLUE);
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

/** About how many cells are drawn to lay the flags, since a cell that is taken is drawn again. */
function meanDraws({ rows, columns, falseFlags, trueFlags }: Setup): number {
  const cells = rows * columns;
  let draws = 0;
  for (let laid = 0; laid < falseFlags + trueFlags; laid++) draws += cells / (cells - laid);
  return Math.ceil(draws);
}

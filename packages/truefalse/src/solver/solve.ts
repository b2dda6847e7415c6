import { checkGame, POSITION_STEPS } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import type { Field } from "../field.ts";
import { TECHNIQUES, type Technique } from "../technique.ts";
import { type Workspace, withWorkspace } from "./exact/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import { type CellIndex, flagCounts, positionOf } from "./model/packing.ts";
import { type Outcome, puzzleOf, SHOWS_TRUE_FLAG } from "./model/puzzle.ts";
import { customBound, settingsOf } from "./model/standard.ts";
import { byCases, unexplained } from "./proof/cases.ts";
import {
  type Deduction,
  type DeductionState,
  deductionStateOf,
  findsOf,
  unfinished,
} from "./proof/deduction.ts";
import { DeductionCache, type RankedDeduction, rankDeductions } from "./proof/deduction-cache.ts";
import { explain } from "./proof/explain.ts";
import { exactOdds, isWon, revealSafe } from "./proof/play.ts";
import type { Step } from "./proof/step.ts";
import { bySupposing } from "./proof/suppose.ts";
import { byTotals } from "./proof/totals.ts";
import { firstClickText } from "./text/hint.ts";

/** The cost of each unfinished clue at each step of a solution, even if it allows no deduction. */
const CLUE_STEPS = 15;

/**
 * A worked solution, as plain JSON.
 * @category Solver
 */
export interface Solution {
  /** The steps in order. After each one, the cells that it proved safe are revealed, with the usual flood fill. */
  steps: Step[];
  /** Whether the game is won after the last step. */
  won: boolean;
  /** The hardest technique that was needed, or `guess` if the game cannot be won without guessing. */
  grade: Technique | "guess";
}

/**
 * Returns a step-by-step solution from a game's current position, without guessing. Each step uses the easiest
 * technique that works, and no fact is proven twice. After each step, the cells that it proved safe are revealed, and
 * later steps may use their clues. The solution ignores marks, and stops where a guess is needed.
 *
 * A finished game has no steps. A protected first click is a step with no clues, which counts as the easiest
 * technique. Throws `limit-exceeded` if a custom or shaped board exceeds the work limit.
 *
 * @example
 * ```ts
 * import { createNoGuess, solve } from "@digfield/truefalse/solver";
 *
 * const { steps, won, grade } = solve(createNoGuess({ difficulty: "easy", seed: "lesson" }));
 * console.log(won, grade, steps[0].text);
 * ```
 * @category Solver
 */
export function solve(game: Field): Solution {
  checkGame(game, "Field", ["solution", "reveal"]);
  const view = game.view();
  const puzzle = puzzleOf(view);
  if (isProtected(view, puzzle)) return fromFirstClick(game, bestFirstCell(view, puzzle));
  const state = deductionStateOf(puzzle, {
    steps: customBound(settingsOf(view, puzzle.table), POSITION_STEPS),
  });
  if (game.status === "lost") return { steps: [], won: false, grade: "guess" };
  const solution = game.solution();
  const outcomeAt = (cell: CellIndex): Outcome => {
    const { content, falseNearby, trueNearby } = solution.get(positionOf(state.table, cell));
    return content === "true-flag" ? SHOWS_TRUE_FLAG : flagCounts(falseNearby, trueNearby);
  };

  const steps: Step[] = [];
  withWorkspace(state.table, (workspace) => {
    const cache = new DeductionCache(state);
    for (let last = state.hidden[0]; !isWon(state); ) {
      const candidates = easiestCandidates(workspace, state, cache);
      if (state.budget.steps < 0) throw tooComplex();
      if (candidates.length === 0) return;
      const deduction = mostNatural(state, candidates, last);
      const found = findsOf(state.domains, deduction).map(({ cell }) => cell);
      last = found[0];
      steps.push(explain(state, deduction).step);
      const revealed = revealSafe(state, found, outcomeAt);
      for (const cell of [...found, ...revealed]) cache.forget(cell);
    }
  });
  const hardest = TECHNIQUES.findLast((needed) => steps.some(({ technique }) => technique === needed));
  const won = isWon(state);
  return { steps, won, grade: won ? (hardest ?? "one-clue") : "guess" };
}

/** If the first click was undone, the board keeps its mines only for that same cell, so the solution starts there. */
function fromFirstClick(game: Field, best: Position): Solution {
  const position = game.save().dealtFor ?? best;
  const move = game.reveal(position);
  const rest = solve(move.ok ? move.game : game.mark(position).game.reveal(position).game);
  const first: Step = {
    technique: "one-clue",
    clues: [],
    usesTotals: false,
    finds: [{ position, can: ["empty"] }],
    reason: { type: "first-click" },
    text: firstClickText(position),
  };
  return { ...rest, steps: [first, ...rest.steps] };
}

/** Returns all the deductions of the easiest technique that has any. */
function easiestCandidates(
  workspace: Workspace,
  state: DeductionState,
  cache: DeductionCache,
): RankedDeduction[] {
  state.budget.steps -= CLUE_STEPS * state.clues.length;
  state.clues = unfinished(state);
  const alone = cache.byOneClue();
  if (alone.length > 0) return alone;
  const paired = cache.byOverlap();
  return paired.length > 0 ? paired : rankDeductions(state, harderDeductions(workspace, state));
}

function harderDeductions(workspace: Workspace, state: DeductionState): Deduction[] {
  const counted = byTotals(state);
  if (counted.length > 0) return counted;
  const odds = exactOdds(workspace, state);
  const safe = odds && unexplained(state, odds);
  if (safe?.length === 0) return [];
  const supposed = bySupposing(state, odds);
  if (supposed.length > 0) return supposed;
  // Without a count, there is no proof that a guess is needed.
  if (!safe) throw tooComplex();
  return [byCases(workspace, state, safe)];
}

function tooComplex(): DigfieldError {
  return new DigfieldError(
    "limit-exceeded",
    "This board takes too much work to solve to the end. A hint still returns the next move.",
  );
}

/** Picks as a player would: safe cells before false-flags, then the shortest, then the nearest to the `last` find. */
function mostNatural({ table }: DeductionState, candidates: RankedDeduction[], last: CellIndex): Deduction {
  const from = positionOf(table, last);
  const distanceOf = ({ row, column }: RankedDeduction): number =>
    Math.abs(row - from.row) + Math.abs(column - from.column);
  return candidates.reduce((best, next) =>
    (best.priority - next.priority || next.length - best.length || distanceOf(next) - distanceOf(best)) < 0
      ? next
      : best,
  ).deduction;
}

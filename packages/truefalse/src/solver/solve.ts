import { mustBe, POSITION_STEPS } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Field } from "../field.ts";
import type { FieldView } from "../view.ts";
import { type Workspace, withWorkspace } from "./exact/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import { type CellIndex, flagCounts, positionOf } from "./model/packing.ts";
import { type Outcome, puzzleOf, SHOWS_TRUE_FLAG } from "./model/puzzle.ts";
import { customBound } from "./model/standard.ts";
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
import { type Step, TECHNIQUES, type Technique } from "./proof/step.ts";
import { bySupposing } from "./proof/suppose.ts";
import { byTotals } from "./proof/totals.ts";
import { firstClickText } from "./text/hint.ts";

/** The steps that each unfinished clue takes at each step of a solution, even if it has nothing to say. */
const CLUE_STEPS = 15;

/**
 * A worked solution, as plain JSON.
 * @category Solver
 */
export interface Solution {
  /** The steps in order. After each, every cell that it has found to be safe is revealed, with the usual spread. */
  steps: Step[];
  /** Whether the game is won after the last step. */
  won: boolean;
  /** The hardest technique that was needed, or `guess` if proof alone does not win. */
  grade: Technique | "guess";
}

/**
 * Plays a game on by proof alone, always by the easiest technique that works, and finds nothing twice. After each
 * step, every cell that it has found to be safe is revealed, and later steps may use the clues that this shows. It
 * plays as if no cell were marked, and stops where a guess is needed. A game that is over has no steps. A protected
 * first click is a step of its own, which has no clues and counts as the easiest technique. A custom board that
 * takes more than the bound on work throws `limit-exceeded`.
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
  if (typeof game?.solution !== "function" || typeof game.reveal !== "function")
    throw mustBe("The game", "a Field", game);
  const view = game.view();
  const puzzle = puzzleOf(view);
  if (isProtected(view, puzzle)) return fromFirstClick(game, view);
  const state = deductionStateOf(puzzle, { steps: customBound(view, POSITION_STEPS) });
  if (game.status === "lost") return { steps: [], won: false, grade: "guess" };
  const solution = game.solution();
  const outcomeAt = (cell: CellIndex): Outcome => {
    const { content, falseNearby, trueNearby } = solution.get(positionOf(state.numbering, cell));
    return content === "true-flag" ? SHOWS_TRUE_FLAG : flagCounts(falseNearby, trueNearby);
  };

  const steps: Step[] = [];
  withWorkspace(state.numbering, (workspace) => {
    const cache = new DeductionCache(state);
    for (let last = state.hidden[0]; !isWon(state); ) {
      const candidates = easiestCandidates(workspace, state, cache);
      if (state.budget.steps < 0) throw tooTangled();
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

/** A board whose first click was undone keeps its mines only for that cell, so its solution starts there. */
function fromFirstClick(game: Field, view: FieldView): Solution {
  const position = game.save().dealtFor ?? bestFirstCell(view);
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

/** All that the easiest technique that works can find. */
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
  // With no count, nothing shows that a guess is needed.
  if (!safe) throw tooTangled();
  return [byCases(workspace, state, safe)];
}

function tooTangled(): DigfieldError {
  return new DigfieldError(
    "limit-exceeded",
    "This board takes too much work to solve to the end. A hint still gives the next move.",
  );
}

/** The deduction that a player would take: safe cells before false-flags, a short chain, and close to the `last` find. */
function mostNatural(
  { numbering }: DeductionState,
  candidates: RankedDeduction[],
  last: CellIndex,
): Deduction {
  const from = positionOf(numbering, last);
  const distanceOf = ({ row, column }: RankedDeduction): number =>
    Math.abs(row - from.row) + Math.abs(column - from.column);
  return candidates.reduce((best, next) =>
    (best.priority - next.priority || next.length - best.length || distanceOf(next) - distanceOf(best)) < 0
      ? next
      : best,
  ).deduction;
}

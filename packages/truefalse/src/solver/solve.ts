import { mustBe } from "@digfield/grid/internal";
import type { Field } from "../field.ts";
import type { FieldView } from "../view.ts";
import { type Workspace, withWorkspace } from "./count/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import { type CellIndex, columnOf, FALSE, flagCounts, positionOf, rowOf } from "./model/packing.ts";
import { type Outcome, puzzleOf, SHOWS_TRUE_FLAG } from "./model/puzzle.ts";
import { byCases, unexplained } from "./steps/cases.ts";
import { byOneClue, byOverlap } from "./steps/clues.ts";
import { type Deduction, findsOf, isSafe, type Sketch, sketchOf, unfinished } from "./steps/deduction.ts";
import { explain } from "./steps/explain.ts";
import { exactOdds, isWon, revealSafe } from "./steps/play.ts";
import { type Step, TECHNIQUES, type Technique } from "./steps/step.ts";
import { bySupposing } from "./steps/suppose.ts";
import { byTotals } from "./steps/totals.ts";
import { firstClickText } from "./words/first-click.ts";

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
 * first click is a step of its own, which has no clues and counts as the easiest technique.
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
  const sketch = sketchOf(puzzle);
  if (game.status === "lost") return { steps: [], won: false, grade: "guess" };
  const solution = game.solution();
  const outcomeAt = (cell: CellIndex): Outcome => {
    const { content, falseNearby, trueNearby } = solution.get(positionOf(sketch.numbering, cell));
    return content === "true-flag" ? SHOWS_TRUE_FLAG : flagCounts(falseNearby, trueNearby);
  };

  const steps: Step[] = [];
  withWorkspace(sketch.numbering, (workspace) => {
    for (let last = sketch.hidden[0]; !isWon(sketch); revealSafe(sketch, outcomeAt)) {
      const deductions = easiestDeductions(workspace, sketch);
      if (deductions.length === 0) return;
      const deduction = handiest(sketch, deductions, last);
      last = findsOf(sketch.domains, deduction)[0].cell;
      steps.push(explain(sketch, deduction).step);
    }
  });
  const hardest = TECHNIQUES.findLast((needed) => steps.some(({ technique }) => technique === needed));
  const won = isWon(sketch);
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
function easiestDeductions(workspace: Workspace, sketch: Sketch): Deduction[] {
  sketch.clues = unfinished(sketch);
  for (const technique of [byOneClue, byOverlap, byTotals]) {
    const deductions = technique(sketch, sketch.clues);
    if (deductions.length > 0) return deductions;
  }
  const odds = exactOdds(workspace, sketch);
  const safe = odds && unexplained(sketch, odds);
  if (safe?.length === 0) return [];
  const supposed = bySupposing(sketch, odds);
  return supposed.length > 0 || !safe ? supposed : [byCases(workspace, sketch, safe)];
}

/** The deduction that a player would take: safe cells before false-flags, a short chain, and close to the `last` find. */
function handiest({ domains, numbering }: Sketch, deductions: Deduction[], last: CellIndex): Deduction {
  const ranked = deductions.map((deduction) => {
    const finds = findsOf(domains, deduction);
    const [{ cell }] = finds;
    return {
      deduction,
      worth: finds.some(isSafe) ? 2 : Number(finds.some(({ can }) => can === FALSE)),
      length: deduction.technique === "suppose" ? deduction.chain.length : deduction.clues.length,
      distance:
        Math.abs(rowOf(numbering, cell) - rowOf(numbering, last)) +
        Math.abs(columnOf(numbering, cell) - columnOf(numbering, last)),
    };
  });
  return ranked.reduce((best, next) =>
    (best.worth - next.worth || next.length - best.length || next.distance - best.distance) < 0 ? next : best,
  ).deduction;
}

import { effortOf, POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldView } from "../view.ts";
import { guessIn } from "./advice/guess/guess.ts";
import { easiestSafeCell, MIN_PROOF_STEPS, type SafeCell } from "./advice/safe-cell.ts";
import { type Assessment, assess } from "./estimate/assess.ts";
import { type Workspace, withWorkspace } from "./exact/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import type { FlagOdds } from "./model/odds.ts";
import { type CellIndex, positionOf } from "./model/packing.ts";
import { fork, type Puzzle, puzzleOf } from "./model/puzzle.ts";
import { explain } from "./proof/explain.ts";
import { prove, trimmed } from "./proof/minimal-clues.ts";
import type { Step } from "./proof/step.ts";
import { firstClickText, guessText, safeText, unmarkFirst } from "./text/hint.ts";
import { termsOf } from "./text/terms.ts";

/**
 * The cell to reveal next and why, as plain JSON.
 * @category Solver
 */
export interface FieldHint {
  /** The cell to reveal. If it is marked, the mark must come off first. */
  position: Position;
  /** The chance of a false-flag there. 0 is a proof. */
  risk: number;
  /** Whether `risk` is exact, rather than an estimate. */
  exact: boolean;
  /** The clues that prove the cell safe, of which none can be left out, whatever is marked. A guess has none. */
  clues: Position[];
  /** Whether the proof needs the flag totals as well. */
  usesTotals: boolean;
  /**
   * The easiest proof, a step at a time, of which the last finds the cell safe. Marks that can be proven right are
   * taken as given. A guess has no steps, and nor has a protected first click.
   */
  steps: Step[];
  /** The conclusion and its last reason, in at most 400 characters, with rows and columns counted from 1. */
  text: string;
}

/**
 * How hard {@link hint} and {@link autoplay} think about a guess.
 * @category Solver
 */
export interface GuessOptions {
  /**
   * A multiple of the bound on work, above 0. The default is 1, which looks two moves ahead, and searches to the end
   * of the game once 4,000 layouts are left. 10 looks three moves ahead, and searches from 40,000. Anything over 100
   * counts as 100.
   */
  effort?: number;
}

/**
 * A safe cell with its proof, whenever there is one. Otherwise the guess that looks best for winning, which
 * is not always the safest. It is `undefined` once the game is over.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 * import { hint } from "@digfield/truefalse/solver";
 *
 * const { game } = Field.fromLayout(["....", "....", ".F..", ".T.."]).reveal({ row: 0, column: 0 });
 * console.log(hint(game.view())?.text);
 * ```
 * @category Solver
 */
export function hint(view: FieldView, options: GuessOptions = {}): FieldHint | undefined {
  const puzzle = puzzleOf(view);
  const effort = effortOf(options);
  const byCounting = (workspace: Workspace): FieldHint | undefined => {
    // Count first, so that an impossible view throws even if its game looks finished.
    const assessment = assess(workspace, fork(puzzle));
    const isLost = puzzle.falseFlags < view.falseFlags;
    if (isLost || puzzle.hidden.length === puzzle.falseFlags) return undefined;
    const safe = easiestSafeCell(workspace, view, puzzle, assessment);
    return safe
      ? safeHint(workspace, puzzle, assessment.odds, safe)
      : guessHint(workspace, assessment, effort);
  };

  const advice = isProtected(view, puzzle) ? firstHint(view) : withWorkspace(puzzle.numbering, byCounting);
  const seen = advice && view.cells[advice.position.row][advice.position.column];
  if (advice && seen?.kind === "hidden" && seen.marked) advice.text += unmarkFirst(termsOf(puzzle));
  return advice;
}

/** The fields of a hint that has no proof. */
function noProof(): Pick<FieldHint, "clues" | "usesTotals" | "steps"> {
  return { clues: [], usesTotals: false, steps: [] };
}

function firstHint(view: FieldView): FieldHint {
  const position = bestFirstCell(view);
  return { position, risk: 0, exact: true, ...noProof(), text: firstClickText(position) };
}

function safeHint(workspace: Workspace, puzzle: Puzzle, odds: FlagOdds, safe: SafeCell): FieldHint {
  const { cell, steps, state, marked } = safe;
  // The hint's own clues prove the cell with no mark given.
  const trimming = { steps: Math.min(Math.max(state.budget.steps, MIN_PROOF_STEPS), POSITION_STEPS / 4) };
  const clues = new Set<CellIndex>();
  for (const { deduction } of steps) for (const clue of deduction.clues) clues.add(clue);
  const cited = {
    cell,
    clues: [...clues].sort((a, b) => a - b),
    usesTotals: steps.some(({ deduction }) => deduction.usesTotals),
  };
  const usesMarks = marked.some((mark) => odds.falseFlag[mark] === 1);
  const proof = usesMarks
    ? prove(workspace, puzzle, cell, trimming)
    : trimmed(workspace, puzzle, cited, trimming);

  const position = positionOf(puzzle.numbering, cell);
  const strays = {
    wrong: marked.filter((mark) => odds.falseFlag[mark] === 0),
    unproven: marked.filter((mark) => odds.falseFlag[mark] > 0 && odds.falseFlag[mark] < 1),
  };
  const told = steps.map(({ deduction }) => explain(state, deduction, strays));
  return {
    position,
    risk: 0,
    exact: true,
    clues: proof.clues.map((clue) => positionOf(puzzle.numbering, clue)),
    usesTotals: proof.usesTotals,
    steps: told.map(({ step }) => step),
    text: safeText(position, told[told.length - 1].because, steps.length),
  };
}

function guessHint(workspace: Workspace, assessment: Assessment, effort: number): FieldHint {
  const { propagated, odds, logLayouts } = assessment;
  const { cell, unavoidable } = guessIn(workspace, assessment, effort);
  const position = positionOf(propagated.numbering, cell);
  const risk = odds.falseFlag[cell];
  const lowest = propagated.hidden.reduce((least, other) => Math.min(least, odds.falseFlag[other]), 1);
  const exact = logLayouts !== undefined;
  const text = guessText({ position, risk, unavoidable, lowest, exact }, termsOf(propagated));
  return { position, risk, exact, ...noProof(), text };
}

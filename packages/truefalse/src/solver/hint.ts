import { effortOf, POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldView } from "../view.ts";
import { guessIn } from "./advice/guess/guess.ts";
import { type GuessReason, guessReason } from "./advice/guess-reason.ts";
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
  /** The cell to reveal. */
  position: Position;
  /** The probability of a false-flag (a mine) in that cell. 0 means that the cell is provably safe. */
  risk: number;
  /** Whether `risk` is exact, rather than an estimate. */
  exact: boolean;
  /** A minimal set of clues that proves the cell safe, without relying on any mark. It is empty for a guess. */
  clues: Position[];
  /** Whether the proof needs the flag totals as well. */
  usesTotals: boolean;
  /**
   * The easiest proof, as steps, the last of which shows that the cell is safe. Marks that are provably right are
   * treated as known. It is empty for a guess and for a protected first click.
   */
  steps: Step[];
  /** Present only for a guess: why this cell was chosen. A hint with no `guess` and no `steps` is a first click. */
  guess?: GuessReason;
  /** Present if the cell has a mark, which must be removed first. */
  marked?: true;
  /** The conclusion and its final reason in English, in at most 400 characters. Rows and columns count from 1. */
  text: string;
}

/**
 * How much work {@link hint} and {@link autoplay} spend on choosing a guess.
 * @category Solver
 */
export interface GuessOptions {
  /**
   * A multiplier for the work limit, which must be above 0. The default is 1, which looks two moves ahead, and
   * searches to the end of the game once 4,000 layouts are left. An effort of 10 looks three moves ahead, and searches
   * from 40,000 layouts. Values over 100 are treated as 100.
   */
  effort?: number;
}

/**
 * Returns a safe cell and its proof, if there is one. Otherwise it returns the guess that looks most likely to win,
 * which is not always the safest cell. Returns `undefined` if the game is over.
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

  const advice = isProtected(view, puzzle)
    ? firstHint(view, puzzle)
    : withWorkspace(puzzle.table, byCounting);
  const seen = advice && view.cells[advice.position.row][advice.position.column];
  if (advice && seen?.kind === "hidden" && seen.marked) {
    advice.marked = true;
    advice.text += unmarkFirst(termsOf(puzzle));
  }
  return advice;
}

/** The fields of a hint that has no proof. */
function noProof(): Pick<FieldHint, "clues" | "usesTotals" | "steps"> {
  return { clues: [], usesTotals: false, steps: [] };
}

function firstHint(view: FieldView, puzzle: Puzzle): FieldHint {
  const position = bestFirstCell(view, puzzle);
  return { position, risk: 0, exact: true, ...noProof(), text: firstClickText(position) };
}

function safeHint(workspace: Workspace, puzzle: Puzzle, odds: FlagOdds, safe: SafeCell): FieldHint {
  const { cell, steps, state, marked } = safe;
  // The hint's `clues` must prove the cell without relying on any mark.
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

  const position = positionOf(puzzle.table, cell);
  const strays = {
    wrong: marked.filter((mark) => odds.falseFlag[mark] === 0),
    unproven: marked.filter((mark) => odds.falseFlag[mark] > 0 && odds.falseFlag[mark] < 1),
  };
  const told = steps.map(({ deduction }) => explain(state, deduction, strays));
  return {
    position,
    risk: 0,
    exact: true,
    clues: proof.clues.map((clue) => positionOf(puzzle.table, clue)),
    usesTotals: proof.usesTotals,
    steps: told.map(({ step }) => step),
    text: safeText(position, told[told.length - 1].because, steps.length),
  };
}

function guessHint(workspace: Workspace, assessment: Assessment, effort: number): FieldHint {
  const { propagated, odds, logLayouts } = assessment;
  const { cell, unavoidable } = guessIn(workspace, assessment, effort);
  const position = positionOf(propagated.table, cell);
  const risk = odds.falseFlag[cell];
  const lowest = propagated.hidden.reduce((least, other) => Math.min(least, odds.falseFlag[other]), 1);
  const exact = logLayouts !== undefined;
  const guess = guessReason(risk, unavoidable, lowest);
  const text = guessText({ position, risk, exact, guess }, termsOf(propagated));
  return { position, risk, exact, ...noProof(), guess, text };
}

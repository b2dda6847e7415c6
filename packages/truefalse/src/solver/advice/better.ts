// Whether a risk was the player's fault, and what to have played instead.
import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { Assessment } from "../estimate/assess.ts";
import type { Workspace } from "../exact/workspace.ts";
import { TOLERANCE } from "../model/odds.ts";
import { type CellIndex, columnOf, rowOf } from "../model/packing.ts";
import { guessContextOf } from "./guess/context.ts";
import { guess, lookAmong } from "./guess/guess.ts";
import { isolatedRegionOf } from "./isolated-region.ts";

/** One guess is clearly safer than another if its risk is lower by more than this. */
const CLEAR_MARGIN = 0.05;
/** The steps that looking for a sealed region around one move may take. */
const ISOLATED_STEPS = POSITION_STEPS / 4;
/** The steps that ranking the guesses takes for each hidden cell. */
const RANKING_STEPS = 100;

/** A reveal or a chord that was not proven safe. */
export interface RiskyMove {
  /** The riskiest of the cells that it revealed. */
  cell: CellIndex;
  /** The chance that it would lose. */
  risk: number;
  lost: boolean;
}

/** The cell that was better than a gamble. Where none was, it may say that the gamble had to be taken in the end. */
export type Alternative = CellIndex | "fifty-fifty" | "isolated" | undefined;

/** The safest hidden cell, and among equals the nearest to another, which is where the player was looking. */
export function safestNear({ propagated, odds: { falseFlag } }: Assessment, from: CellIndex): CellIndex {
  const { numbering, hidden } = propagated;
  const [row, column] = [rowOf(numbering, from), columnOf(numbering, from)];
  let [best, lowest, nearest] = [from, Number.POSITIVE_INFINITY, 0];
  for (const cell of hidden) {
    const risk = falseFlag[cell];
    if (risk > lowest) continue;
    const distance = (rowOf(numbering, cell) - row) ** 2 + (columnOf(numbering, cell) - column) ** 2;
    if (risk === lowest && distance >= nearest) continue;
    best = cell;
    lowest = risk;
    nearest = distance;
  }
  return best;
}

/** Weighs a gamble against the `safest` cell and against the hint. It charges the budget, but never stops for it. */
export function betterThan(
  workspace: Workspace,
  assessment: Assessment,
  move: RiskyMove,
  safest: CellIndex,
  budget: Budget,
): Alternative {
  const { cell, risk, lost } = move;
  const { falseFlag } = assessment.odds;
  if (risk === 1) return safest;
  const hadSafeCell = falseFlag[safest] === 0;
  const isEven = Math.abs(risk - 0.5) < CLEAR_MARGIN;
  // A count might have proved the cell safe, unless it lost, or shown an even chance to be one that nothing settles.
  const withoutCount = hadSafeCell && lost && !isEven ? safest : undefined;
  if (assessment.logLayouts === undefined) return withoutCount;

  const isOneGuess = risk - falseFlag[cell] < TOLERANCE;
  const isQuestionable = hadSafeCell || isClearlySafer(falseFlag[safest], risk);
  // A 50/50 is named as one even where nothing was better.
  if (isOneGuess && (isQuestionable || isEven)) {
    const share = { steps: ISOLATED_STEPS };
    const region = isolatedRegionOf(workspace, assessment, cell, share);
    budget.steps -= ISOLATED_STEPS - share.steps;
    if (!region && share.steps < 0) return withoutCount;
    if (region?.isFiftyFifty) return "fifty-fifty";
    if (isQuestionable && region?.cells.every((other) => !isClearlySafer(falseFlag[other], risk)))
      return "isolated";
  }
  if (!isQuestionable) return undefined;
  if (hadSafeCell) return safest;
  return isOneGuess ? betterGuess(workspace, assessment, cell, safest, budget) : safest;
}

/** A risk may have been owed anyway, and a riskier guess may tell more. So it gets the hearing that a hint gives it. */
function betterGuess(
  workspace: Workspace,
  assessment: Assessment,
  cell: CellIndex,
  safest: CellIndex,
  budget: Budget,
): CellIndex | undefined {
  const { falseFlag } = assessment.odds;
  budget.steps -= RANKING_STEPS * assessment.propagated.hidden.length;
  const context = guessContextOf(workspace, assessment, budget);
  const isClearlyBetter = (other: CellIndex): boolean =>
    isClearlySafer(
      falseFlag[other] - context.unavoidable[other],
      falseFlag[cell] - context.unavoidable[cell],
    );
  if (!isClearlyBetter(safest)) return undefined;
  const hinted = guess(workspace, context, budget);
  if (!isClearlyBetter(hinted) || lookAmong(workspace, context, [hinted, cell], budget) !== hinted)
    return undefined;
  return isClearlySafer(falseFlag[hinted], falseFlag[cell]) ? hinted : safest;
}

function isClearlySafer(lower: number, higher: number): boolean {
  return higher - lower > CLEAR_MARGIN + TOLERANCE;
}

// Decides whether a risky move was a mistake, and which cell would have been better.
import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { Assessment } from "../estimate/assess.ts";
import type { Workspace } from "../exact/workspace.ts";
import { TOLERANCE } from "../model/odds.ts";
import { type CellIndex, columnOf, rowOf } from "../model/packing.ts";
import { guessContextOf } from "./guess/context.ts";
import { bestByLookAhead, guess } from "./guess/guess.ts";
import { isolatedRegionOf } from "./isolated-region.ts";

/** One guess is clearly safer than another if its risk is lower by more than this. */
const CLEAR_MARGIN = 0.05;
/** The budget for finding an isolated region around one move. */
const ISOLATED_STEPS = POSITION_STEPS / 4;
/** The cost of ranking the guesses, per hidden cell. */
const RANKING_STEPS = 100;

/** A reveal or a chord that was not proven safe. */
export interface RiskyMove {
  /** The riskiest of the cells that it revealed. */
  cell: CellIndex;
  /** The probability that it loses. */
  risk: number;
  lost: boolean;
}

/** A better cell than the one played, or else the reason why the risk was unavoidable. */
export type Alternative = CellIndex | "fifty-fifty" | "isolated" | undefined;

/** Returns the safest hidden cell. Ties go to the cell nearest to `from`, where the player was looking. */
export function safestNear({ propagated, odds: { falseFlag } }: Assessment, from: CellIndex): CellIndex {
  const { table, hidden } = propagated;
  const [row, column] = [rowOf(table, from), columnOf(table, from)];
  let [best, lowest, nearest] = [from, Number.POSITIVE_INFINITY, 0];
  for (const cell of hidden) {
    const risk = falseFlag[cell];
    if (risk > lowest) continue;
    const distance = (rowOf(table, cell) - row) ** 2 + (columnOf(table, cell) - column) ** 2;
    if (risk === lowest && distance >= nearest) continue;
    best = cell;
    lowest = risk;
    nearest = distance;
  }
  return best;
}

/** Compares a move with the `safest` cell and with the hint. It charges the budget, but runs even if that is spent. */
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
  // Without exact odds, blame only a losing move that was not near 50%. Any other might have been provably safe, or an
  // unavoidable 50/50.
  const withoutCount = hadSafeCell && lost && !isEven ? safest : undefined;
  if (assessment.logLayouts === undefined) return withoutCount;

  const isOneGuess = risk - falseFlag[cell] < TOLERANCE;
  const isQuestionable = hadSafeCell || isClearlySafer(falseFlag[safest], risk);
  // A 50/50 is reported even if no other cell was better.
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

/** Evaluates a guess as a hint would, since its risk may be unavoidable, or its clue may be worth the extra risk. */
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
  if (!isClearlyBetter(hinted) || bestByLookAhead(workspace, context, [hinted, cell], budget) !== hinted)
    return undefined;
  return isClearlySafer(falseFlag[hinted], falseFlag[cell]) ? hinted : safest;
}

function isClearlySafer(lower: number, higher: number): boolean {
  return higher - lower > CLEAR_MARGIN + TOLERANCE;
}

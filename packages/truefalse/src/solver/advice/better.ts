// Whether a risk was the player's fault, and what to have played instead.
import { type Budget, POSITION_STEPS } from "@digfield/common";
import type { Assessment } from "../estimate/assess.ts";
import type { Workspace } from "../exact/workspace.ts";
import { NOISE } from "../model/odds.ts";
import { type CellIndex, columnOf, rowOf } from "../model/packing.ts";
import { guess, lookAmong } from "./guess/guess.ts";
import { surveyOf } from "./guess/survey.ts";
import { sealedRegionOf } from "./sealed.ts";

/** One guess is clearly safer than another if its risk is lower by more than this. */
const CLEARLY = 0.05;
/** The steps that looking for a sealed region around one move may take. */
const SEALED_STEPS = POSITION_STEPS / 4;
/** The steps that ranking the guesses takes for each hidden cell. */
const RANKING_STEPS = 100;

/** A reveal or a chord that was not proven safe. */
export interface Gamble {
  /** The riskiest of the cells that it revealed. */
  cell: CellIndex;
  /** The chance that it would lose. */
  risk: number;
  lost: boolean;
}

/** The cell that was better than a gamble. Where none was, it may say that the gamble had to be taken in the end. */
export type Finding = CellIndex | "fifty-fifty" | "sealed" | undefined;

/** The safest hidden cell, and among equals the nearest to another, which is where the player was looking. */
export function safestNear({ settled, odds: { falseFlag } }: Assessment, from: CellIndex): CellIndex {
  const { numbering, hidden } = settled;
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
  gamble: Gamble,
  safest: CellIndex,
  budget: Budget,
): Finding {
  const { cell, risk, lost } = gamble;
  const { falseFlag } = assessment.odds;
  if (risk === 1) return safest;
  const hadSafeCell = falseFlag[safest] === 0;
  const isEven = Math.abs(risk - 0.5) < CLEARLY;
  // A count might have proved the cell safe, unless it lost, or shown an even chance to be one that nothing settles.
  const withoutCount = hadSafeCell && lost && !isEven ? safest : undefined;
  if (assessment.logLayouts === undefined) return withoutCount;

  const isOneGuess = risk - falseFlag[cell] < NOISE;
  const isSuspect = hadSafeCell || isClearlySafer(falseFlag[safest], risk);
  // A 50/50 is named as one even where nothing was better.
  if (isOneGuess && (isSuspect || isEven)) {
    const share = { steps: SEALED_STEPS };
    const region = sealedRegionOf(workspace, assessment, cell, share);
    budget.steps -= SEALED_STEPS - share.steps;
    if (!region && share.steps < 0) return withoutCount;
    if (region?.isFiftyFifty) return "fifty-fifty";
    if (isSuspect && region?.cells.every((other) => !isClearlySafer(falseFlag[other], risk))) return "sealed";
  }
  if (!isSuspect) return undefined;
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
  budget.steps -= RANKING_STEPS * assessment.settled.hidden.length;
  const survey = surveyOf(workspace, assessment, budget);
  const isClearlyWiser = (other: CellIndex): boolean =>
    isClearlySafer(falseFlag[other] - survey.owed[other], falseFlag[cell] - survey.owed[cell]);
  if (!isClearlyWiser(safest)) return undefined;
  const hinted = guess(workspace, survey, budget);
  if (!isClearlyWiser(hinted) || lookAmong(workspace, survey, [hinted, cell], budget) !== hinted)
    return undefined;
  return isClearlySafer(falseFlag[hinted], falseFlag[cell]) ? hinted : safest;
}

function isClearlySafer(lower: number, higher: number): boolean {
  return higher - lower > CLEARLY + NOISE;
}

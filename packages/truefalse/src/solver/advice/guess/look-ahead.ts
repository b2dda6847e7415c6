// The best guess is not always the safest, since a slightly riskier cell may give far more information. A candidate's
// score is its adjusted safety times the expected value of the next position. The search uses iterative deepening: it
// scores all candidates one move deep, then the best few a move deeper, and so on.
import type { Budget } from "@digfield/common";
import type { Workspace } from "../../exact/workspace.ts";
import { allocateOdds, type FlagOdds, TOLERANCE } from "../../model/odds.ts";
import type { CellIndex } from "../../model/packing.ts";
import { adjustedSafety, candidatesOf } from "./candidates.ts";
import type { GuessContext } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { clueHeuristicsAt } from "./heuristics.ts";
import { positionsAfter } from "./outcomes.ts";
import type { GuessPosition } from "./position.ts";

/** How many candidates are searched deeper, and how far they may trail the best. Both are multiplied by the depth. */
const FINALISTS = 2;
const MARGIN = 0.015;
/** A candidate is pruned if it would lose even with this value in its remaining outcomes. Few values are higher. */
const OPTIMISTIC_VALUE = 1.01;
/** The weight of a deeper search against the static value, and the probability below which none is made. */
const TRUST = 0.8;
const RARE = 0.1;
/** In the fitted games, an unconstrained cell won less often than its outcomes predicted, by this factor. */
const UNCONSTRAINED_FACTOR = 0.98;

/** Returns the candidate with the best score, searching up to `maxDepth` moves deep as the budget allows. */
export function lookAhead(
  workspace: Workspace,
  context: GuessContext,
  candidates: CellIndex[],
  maxDepth: number,
  budget: Budget,
): CellIndex {
  const scratch = Array.from({ length: maxDepth }, () => allocateOdds(context.puzzle));
  const search = { workspace, scratch, budget };
  let running = candidates;
  for (let depth = 1; depth <= maxDepth && running.length > 1; depth++) {
    const margin = depth < maxDepth ? 1 - MARGIN * maxDepth : 1;
    const scored: { cell: CellIndex; score: number }[] = [];
    let cutoff = 0;
    for (const cell of running) {
      const safety = adjustedSafety(context, cell) * (context.isFrontier[cell] ? 1 : UNCONSTRAINED_FACTOR);
      const score = safety * expectedValue(search, context, cell, depth, cutoff / safety);
      if (budget.steps < 0) break;
      // Cells with equal scores are usually symmetric, like the corners of a new board, so only one is kept.
      if (scored.every((other) => Math.abs(other.score - score) > TOLERANCE)) scored.push({ cell, score });
      cutoff = Math.max(cutoff, margin * score);
    }
    const finalists = scored.filter(({ score }) => score >= cutoff).sort((a, b) => b.score - a.score);
    if (finalists.length > 0) running = finalists.slice(0, FINALISTS * maxDepth).map(({ cell }) => cell);
    if (budget.steps < 0) break;
  }
  return running[0];
}

interface LookAheadContext {
  workspace: Workspace;
  /** Scratch memory for the odds at each depth. */
  scratch: FlagOdds[];
  budget: Budget;
}

/** Returns the expected value after revealing a cell, or 0 as soon as it is unlikely to reach `cutoff`. */
function expectedValue(
  search: LookAheadContext,
  position: GuessPosition,
  cell: CellIndex,
  depth: number,
  cutoff: number,
): number {
  if (cutoff > OPTIMISTIC_VALUE) return 0;
  let [played, sum] = [0, 0];
  const { workspace, scratch, budget } = search;
  for (const { after, chance } of positionsAfter(workspace, position, cell, scratch[depth - 1], budget)) {
    const value = evaluate(after);
    const deeper = depth > 1 && chance > RARE ? playOn(search, after, depth - 1) : undefined;
    sum += chance * (deeper === undefined ? value : value + TRUST * (deeper - value));
    played += chance;
    if (sum + OPTIMISTIC_VALUE * (1 - played) < cutoff) return 0;
  }
  return played > 0 ? sum / played : 0;
}

/** Returns a position's value after the move that the heuristics prefer, or `undefined` if the game is won. */
function playOn(search: LookAheadContext, position: GuessPosition, depth: number): number | undefined {
  const cell = mostInformativeSafeCell(position) ?? candidatesOf(position, 1)[0];
  if (cell === undefined) return undefined;
  return (1 - position.odds.falseFlag[cell]) * expectedValue(search, position, cell, depth, 0);
}

/** Returns the safe cell that looks most informative, if any is informative. */
function mostInformativeSafeCell(position: GuessPosition): CellIndex | undefined {
  const { hidden } = position.puzzle;
  const { falseFlag } = position.odds;
  let best: { cell: CellIndex; bonus: number } | undefined;
  for (const cell of hidden) {
    if (falseFlag[cell] > 0) continue;
    const { isUninformative, frontierOnly, decisive } = clueHeuristicsAt(position, cell);
    if (!isUninformative && (!best || frontierOnly + decisive > best.bonus))
      best = { cell, bonus: frontierOnly + decisive };
  }
  return best?.cell;
}

// The best guess is not always the safest: a cell that is a little riskier may tell much more. A candidate's score is
// its net safety, times the mean worth of the positions that may follow. All candidates are scored one move deep. The
// few that come out near the top are scored again a move deeper, and so on.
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

/** For each move of the full depth: how many candidates go on to be scored deeper, and how far they may trail. */
const FINALISTS = 2;
const MARGIN = 0.015;
/** A candidate is dropped once it would fall short with this worth in all its other outcomes. Few are worth more. */
const OPTIMISTIC_VALUE = 1.01;
/** How far a deeper look is trusted over a position's own worth, and the least chance that earns it one. */
const TRUST = 0.8;
const RARE = 0.1;
/** In the fit, a guess in the sea won this much less often than its outcomes suggested. */
const UNCONSTRAINED_FACTOR = 0.98;

/** The candidate with the best score, up to so many moves deep. It looks no deeper than the budget allows. */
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
      // Cells that score just the same are as a rule alike, as the corners of a new board are.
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
  /** Odds to fill, for each depth. */
  scratch: FlagOdds[];
  budget: Budget;
}

/** The mean worth of what follows from revealing a cell, or 0 as soon as that looks like falling under a `bar`. */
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

/** The worth of a position as the move that looks best at a glance shows it, unless the game is won. */
function playOn(search: LookAheadContext, position: GuessPosition, depth: number): number | undefined {
  const cell = mostInformativeSafeCell(position) ?? candidatesOf(position, 1)[0];
  if (cell === undefined) return undefined;
  return (1 - position.odds.falseFlag[cell]) * expectedValue(search, position, cell, depth, 0);
}

/** The safe cell that should tell the most, if any would tell anything. */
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

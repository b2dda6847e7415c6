// The best guess is not always the safest: a cell that is a little riskier may tell much more. A candidate's score is
// its net safety, times the mean worth of the positions that may follow. All candidates are scored one move deep. The
// few that come out near the top are scored again a move deeper, and so on.
import type { Budget } from "@digfield/common";
import type { Workspace } from "../../exact/workspace.ts";
import { blankOdds, type FlagOdds, NOISE } from "../../model/odds.ts";
import type { CellIndex } from "../../model/packing.ts";
import { candidatesOf, netSafety } from "./candidates.ts";
import { glanceAt } from "./glance.ts";
import { positionsAfter } from "./outcomes.ts";
import type { Outlook } from "./outlook.ts";
import type { Survey } from "./survey.ts";
import { worthOf } from "./worth.ts";

/** For each move of the full depth: how many candidates go on to be scored deeper, and how far they may trail. */
const FINALISTS = 2;
const MARGIN = 0.015;
/** A candidate is dropped once it would fall short with this worth in all its other outcomes. Few are worth more. */
const HOPED_FOR = 1.01;
/** How far a deeper look is trusted over a position's own worth, and the least chance that earns it one. */
const TRUST = 0.8;
const RARE = 0.1;
/** In the fit, a guess in the sea won this much less often than its outcomes suggested. */
const IN_THE_SEA = 0.98;

/** The candidate with the best score, up to so many moves deep. It looks no deeper than the budget allows. */
export function lookAhead(
  workspace: Workspace,
  survey: Survey,
  candidates: CellIndex[],
  mostDepth: number,
  budget: Budget,
): CellIndex {
  const scratch = Array.from({ length: mostDepth }, () => blankOdds(survey.puzzle));
  const look = { workspace, scratch, budget };
  let running = candidates;
  for (let depth = 1; depth <= mostDepth && running.length > 1; depth++) {
    const margin = depth < mostDepth ? 1 - MARGIN * mostDepth : 1;
    const scored: { cell: CellIndex; score: number }[] = [];
    let bar = 0;
    for (const cell of running) {
      const safety = netSafety(survey, cell) * (survey.isFrontier[cell] ? 1 : IN_THE_SEA);
      const score = safety * meanWorth(look, survey, cell, depth, bar / safety);
      if (budget.steps < 0) break;
      // Cells that score just the same are as a rule alike, as the corners of a new board are.
      if (scored.every((other) => Math.abs(other.score - score) > NOISE)) scored.push({ cell, score });
      bar = Math.max(bar, margin * score);
    }
    const finalists = scored.filter(({ score }) => score >= bar).sort((a, b) => b.score - a.score);
    if (finalists.length > 0) running = finalists.slice(0, FINALISTS * mostDepth).map(({ cell }) => cell);
    if (budget.steps < 0) break;
  }
  return running[0];
}

interface Look {
  workspace: Workspace;
  /** Odds to fill, for each depth. */
  scratch: FlagOdds[];
  budget: Budget;
}

/** The mean worth of what follows from revealing a cell, or 0 as soon as that looks like falling under a `bar`. */
function meanWorth(look: Look, outlook: Outlook, cell: CellIndex, depth: number, bar: number): number {
  if (bar > HOPED_FOR) return 0;
  let [played, sum] = [0, 0];
  const { workspace, scratch, budget } = look;
  for (const { after, chance } of positionsAfter(workspace, outlook, cell, scratch[depth - 1], budget)) {
    const worth = worthOf(after);
    const deeper = depth > 1 && chance > RARE ? playOn(look, after, depth - 1) : undefined;
    sum += chance * (deeper === undefined ? worth : worth + TRUST * (deeper - worth));
    played += chance;
    if (sum + HOPED_FOR * (1 - played) < bar) return 0;
  }
  return played > 0 ? sum / played : 0;
}

/** The worth of a position as the move that looks best at a glance shows it, unless the game is won. */
function playOn(look: Look, outlook: Outlook, depth: number): number | undefined {
  const cell = tellingSafeCell(outlook) ?? candidatesOf(outlook, 1)[0];
  if (cell === undefined) return undefined;
  return (1 - outlook.odds.falseFlag[cell]) * meanWorth(look, outlook, cell, depth, 0);
}

/** The safe cell that should tell the most, if any would tell anything. */
function tellingSafeCell(outlook: Outlook): CellIndex | undefined {
  const { hidden } = outlook.puzzle;
  const { falseFlag } = outlook.odds;
  let best: { cell: CellIndex; promise: number } | undefined;
  for (const cell of hidden) {
    if (falseFlag[cell] > 0) continue;
    const { isDead, sharp, decisive } = glanceAt(outlook, cell);
    if (!isDead && (!best || sharp + decisive > best.promise)) best = { cell, promise: sharp + decisive };
  }
  return best?.cell;
}

// The exact method, from end to end. docs/solvers.md works an example through it.
//
// The steps that each piece is charged decide where `createNoGuess` gives up. Raising a charge, here or in a file that
// this calls, can turn a released seed's board into a refusal.
import { type Budget, withShare } from "@digfield/common";
import { type FlagOdds, fillOdds } from "../model/odds.ts";
import { type Pool, type Puzzle, poolOf, type Totals } from "../model/puzzle.ts";
import { join } from "./join.ts";
import { bestOrder } from "./order.ts";
import { settle } from "./propagate.ts";
import { type Part, split } from "./split.ts";
import { type Failure, type Sweep, sweep } from "./sweep.ts";
import { weighBack, weighForward } from "./weigh.ts";
import type { Workspace } from "./workspace.ts";

const SETUP_STEPS = 300;
const HIDDEN_CELL_STEPS = 2;
const SPLIT_STEPS_PER_CLUE = 60;
/** The steps that a part may take in the order that it came in, before a better one is worth finding. */
const FIRST_TRY_STEPS = 40_000;
const FIRST_TRY_STEPS_PER_GROUP = 500;
const REORDER_STEPS_PER_GROUP = 2000;
/** More flags than any board holds. */
const NO_CAPS: Totals = { falseFlags: 40_000, trueFlags: 40_000 };

/**
 * Settles a puzzle in place, and counts its layouts. Returns the natural logarithm of their number, and
 * fills `odds` if that is given.
 */
export function count(
  workspace: Workspace,
  puzzle: Puzzle,
  budget: Budget,
  odds?: FlagOdds,
): number | Failure {
  if (!settle(puzzle, budget)) return "impossible";
  budget.steps -= SETUP_STEPS + HIDDEN_CELL_STEPS * puzzle.hidden.length;
  const pool = poolOf(puzzle);
  return pool ? countPool(workspace, puzzle, pool, budget, odds) : "impossible";
}

/** The same for a settled puzzle, whose `hidden` may leave out cells of the sea that are in the pool. */
export function countPool(
  workspace: Workspace,
  puzzle: Puzzle,
  pool: Pool,
  budget: Budget,
  odds?: FlagOdds,
): number | Failure {
  const sweeps = sweepParts(workspace, puzzle, pool, budget);
  if (typeof sweeps === "string") return sweeps;
  for (const swept of sweeps) if (!weighForward(workspace.graph, swept, budget)) return "too-big";
  const joined = join(workspace, sweeps, pool, budget);
  if (typeof joined === "string") return joined;
  if (odds) {
    fillOdds(puzzle, odds, joined.seaFalse, joined.seaTrue);
    for (const swept of sweeps) weighBack(workspace.graph, swept, odds);
  }
  return joined.logLayouts;
}

/** Settles a puzzle in place, and says whether it found that its clues cannot all be satisfied, whatever the totals. */
export function cluesClash(workspace: Workspace, puzzle: Puzzle, budget: Budget): boolean {
  return !settle(puzzle, budget) || sweepParts(workspace, puzzle, NO_CAPS, budget) === "impossible";
}

/** Splits a settled puzzle, and sweeps each part into a cleared graph. */
export function sweepParts(
  workspace: Workspace,
  puzzle: Puzzle,
  caps: Totals,
  budget: Budget,
): Sweep[] | Failure {
  workspace.graph.clear();
  budget.steps -= SPLIT_STEPS_PER_CLUE * puzzle.clues.length;
  if (budget.steps < 0) return "too-big";
  const sweeps: Sweep[] = [];
  for (const part of split(workspace, puzzle)) {
    const swept = sweepInGoodOrder(workspace, puzzle, part, caps, budget);
    if (typeof swept === "string") return swept;
    sweeps.push(swept);
  }
  return sweeps;
}

/** Sweeps a part as it comes, and if that proves costly, starts it again in a better order. */
function sweepInGoodOrder(
  workspace: Workspace,
  puzzle: Puzzle,
  part: Part,
  caps: Totals,
  budget: Budget,
): Sweep | Failure {
  const { graph } = workspace;
  const { nodeCount, edgeCount } = graph;
  const allowed = Math.min(budget.steps, FIRST_TRY_STEPS + FIRST_TRY_STEPS_PER_GROUP * part.length);
  const swept = withShare(budget, allowed, (share) => sweep(workspace, part, caps, share));
  if (swept !== "too-big" || budget.steps <= 0) return swept;
  graph.nodeCount = nodeCount;
  graph.edgeCount = edgeCount;
  budget.steps -= REORDER_STEPS_PER_GROUP * part.length;
  return sweep(workspace, bestOrder(part, puzzle.numbering), caps, budget);
}

// The exact model counter, from start to finish. docs/methods/field-odds.md has a worked example.
//
// The costs charged here decide when `createNoGuess` gives up. Raising one, here or in a file that this calls, can
// make a seed that deals a board today throw instead.
import { type Budget, withShare } from "@digfield/common";
import { type FlagOdds, fillOdds } from "../model/odds.ts";
import { type Puzzle, type Remaining, remainingOf, type Totals } from "../model/puzzle.ts";
import { countBackward, countForward } from "./forward-backward.ts";
import { join } from "./join.ts";
import { bestOrder } from "./order.ts";
import { propagate } from "./propagate.ts";
import { type Component, split } from "./split.ts";
import { addSubgraph, type Failure, type Subgraph } from "./subgraph.ts";
import type { Workspace } from "./workspace.ts";

const SETUP_STEPS = 300;
const HIDDEN_CELL_STEPS = 2;
const SPLIT_STEPS_PER_CLUE = 60;
/** The budget for a component in its original order. Past it, finding a better order is worth the cost. */
const FIRST_TRY_STEPS = 40_000;
const FIRST_TRY_STEPS_PER_GROUP = 500;
const REORDER_STEPS_PER_GROUP = 2000;
/** More flags than any board holds. */
const NO_CAPS: Totals = { falseFlags: 40_000, trueFlags: 40_000 };

/**
 * Propagates a puzzle in place and counts its layouts. Returns the natural logarithm of the count, and fills `odds` if
 * that is given.
 */
export function count(
  workspace: Workspace,
  puzzle: Puzzle,
  budget: Budget,
  odds?: FlagOdds,
): number | Failure {
  if (!propagate(puzzle, budget)) return "impossible";
  budget.steps -= SETUP_STEPS + HIDDEN_CELL_STEPS * puzzle.hidden.length;
  const remaining = remainingOf(puzzle);
  return remaining ? countPropagated(workspace, puzzle, remaining, budget, odds) : "impossible";
}

/** Like {@link count}, for a propagated puzzle. Its `hidden` may omit unconstrained cells that `remaining` includes. */
export function countPropagated(
  workspace: Workspace,
  puzzle: Puzzle,
  remaining: Remaining,
  budget: Budget,
  odds?: FlagOdds,
): number | Failure {
  const subgraphs = buildGraph(workspace, puzzle, remaining, budget);
  if (typeof subgraphs === "string") return subgraphs;
  for (const subgraph of subgraphs) if (!countForward(workspace.graph, subgraph, budget)) return "too-big";
  const joined = join(workspace, subgraphs, remaining, budget);
  if (typeof joined === "string") return joined;
  if (odds) {
    fillOdds(puzzle, odds, joined.unconstrainedFalse, joined.unconstrainedTrue);
    for (const subgraph of subgraphs) countBackward(workspace.graph, subgraph, odds);
  }
  return joined.logLayouts;
}

/** Propagates a puzzle in place, and returns whether its clues were proven contradictory, whatever the totals. */
export function cluesContradict(workspace: Workspace, puzzle: Puzzle, budget: Budget): boolean {
  return !propagate(puzzle, budget) || buildGraph(workspace, puzzle, NO_CAPS, budget) === "impossible";
}

/** Splits a propagated puzzle into components, clears the graph, and adds a subgraph for each component. */
export function buildGraph(
  workspace: Workspace,
  puzzle: Puzzle,
  caps: Totals,
  budget: Budget,
): Subgraph[] | Failure {
  workspace.graph.clear();
  budget.steps -= SPLIT_STEPS_PER_CLUE * puzzle.clues.length;
  if (budget.steps < 0) return "too-big";
  const subgraphs: Subgraph[] = [];
  for (const component of split(workspace, puzzle)) {
    const subgraph = addInGoodOrder(workspace, puzzle, component, caps, budget);
    if (typeof subgraph === "string") return subgraph;
    subgraphs.push(subgraph);
  }
  return subgraphs;
}

/** Adds a component in its original order, and starts again in a better order if that is too expensive. */
function addInGoodOrder(
  workspace: Workspace,
  puzzle: Puzzle,
  component: Component,
  caps: Totals,
  budget: Budget,
): Subgraph | Failure {
  const { graph } = workspace;
  const { nodeCount, edgeCount } = graph;
  const allowed = Math.min(budget.steps, FIRST_TRY_STEPS + FIRST_TRY_STEPS_PER_GROUP * component.length);
  const subgraph = withShare(budget, allowed, (share) => addSubgraph(workspace, component, caps, share));
  if (subgraph !== "too-big" || budget.steps <= 0) return subgraph;
  graph.nodeCount = nodeCount;
  graph.edgeCount = edgeCount;
  budget.steps -= REORDER_STEPS_PER_GROUP * component.length;
  return addSubgraph(workspace, bestOrder(component, puzzle.table), caps, budget);
}

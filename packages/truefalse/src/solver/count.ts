// The exact method. Settle what single clues force, group the open cells that touch the same clues, split
// the groups into parts, sweep each part, and join the parts through the flag totals.
import { Graph } from "./graph.ts";
import { join } from "./join.ts";
import { bestOrder } from "./order.ts";
import { partsOf } from "./parts.ts";
import { type Budget, FALSE, isOpen, type Odds, type Puzzle, TRUE } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { type Sweep, sweep, type Totals } from "./sweep.ts";
import { backward, forward } from "./weigh.ts";

export type Failure = "impossible" | "too-big";

/** The steps that a part may take in the order that it came in, before a better one is worth finding. */
const FIRST_TRY = 40_000;
/** More flags than any board holds. */
const MAX_FLAGS = 40_000;

const graph = /* @__PURE__ */ new Graph();

/** Gives back the memory that big counts have taken. Each public function ends with it. */
export function release(): void {
  graph.shrink();
}

/**
 * Settles a puzzle in place, and counts its layouts. Returns the natural logarithm of their number, and
 * fills `odds` if that is given.
 */
export function count(puzzle: Puzzle, budget: Budget, odds?: Odds): number | Failure {
  if (!settle(puzzle, budget)) return "impossible";
  const { domains, hidden } = puzzle;
  const pool = { falseFlags: puzzle.falseFlags, trueFlags: puzzle.trueFlags, cells: 0, sea: 0 };
  for (const cell of hidden) {
    if (domains[cell] === FALSE) pool.falseFlags--;
    else if (domains[cell] === TRUE) pool.trueFlags--;
    else if (isOpen(domains[cell])) pool.cells++;
  }
  budget.steps -= 2 * hidden.length + 300;
  if (pool.falseFlags < 0 || pool.trueFlags < 0 || pool.falseFlags + pool.trueFlags > pool.cells)
    return "impossible";

  const sweeps = sweepAll(puzzle, pool, budget);
  if (typeof sweeps === "string") return sweeps;
  pool.sea = pool.cells;
  for (const part of sweeps) {
    if (!forward(graph, part, budget)) return "too-big";
    for (const group of part.groups) pool.sea -= group.cells.length;
  }
  const joined = join(graph, sweeps, pool, budget);
  if (typeof joined === "string") return joined;
  if (odds) {
    fillOdds(puzzle, odds, joined.seaFalse, joined.seaTrue);
    for (const part of sweeps) backward(graph, part, odds);
  }
  return joined.logLayouts;
}

/** Settles a puzzle in place, and says what keeps its clues from being satisfied, whatever the totals. */
export function obstacle(puzzle: Puzzle, budget: Budget): Failure | undefined {
  const sweeps = settle(puzzle, budget)
    ? sweepAll(puzzle, { falseFlags: MAX_FLAGS, trueFlags: MAX_FLAGS }, budget)
    : "impossible";
  return typeof sweeps === "string" ? sweeps : undefined;
}

/** Gives settled cells their certain odds, and all open cells these. */
export function fillOdds(
  { hidden, domains }: Puzzle,
  odds: Odds,
  falseChance: number,
  trueChance: number,
): void {
  for (const cell of hidden) {
    const domain = domains[cell];
    const open = isOpen(domain);
    odds.falseFlag[cell] = domain & FALSE ? (open ? falseChance : 1) : 0;
    odds.trueFlag[cell] = domain & TRUE ? (open ? trueChance : 1) : 0;
  }
}

function sweepAll(puzzle: Puzzle, totals: Totals, budget: Budget): Sweep[] | Failure {
  graph.clear();
  budget.steps -= 60 * puzzle.clues.length;
  if (budget.steps < 0) return "too-big";
  const sweeps: Sweep[] = [];
  for (const part of partsOf(puzzle)) {
    const { nodeEnd, edgeEnd } = graph;
    const allowed = Math.min(budget.steps, FIRST_TRY + 500 * part.length);
    const trial = { steps: allowed };
    let swept = sweep(graph, part, totals, trial);
    budget.steps -= allowed - trial.steps;
    if (swept === "too-big" && budget.steps > 0) {
      Object.assign(graph, { nodeEnd, edgeEnd });
      budget.steps -= 2000 * part.length;
      swept = sweep(graph, bestOrder(part, puzzle.columns + 2), totals, budget);
    }
    if (typeof swept === "string") return swept;
    sweeps.push(swept);
  }
  return sweeps;
}

// The `totals` technique, which counts the flags left on the whole board.
import type { CellIndex, Domain } from "../model/packing.ts";
import { exhaust } from "./clues.ts";
import {
  countOf,
  type Deduction,
  type DeductionState,
  HIDDEN,
  isSure,
  isUndecided,
  needOf,
  neighboursWithRole,
  opposite,
} from "./deduction.ts";

/** Clues are added up only if at most this many of a kind are left. This defines the grades, so never change it. */
const MAX_LEFT = 12;
/** The cost of comparing two demands. */
const DEMAND_STEPS = 20;

/** The number of cells of a kind that a clue still needs among its undecided neighbours. */
export interface Demand {
  clue: CellIndex;
  cells: CellIndex[];
  need: number;
}

/** Demands that share no cell, with the sums of their needs and of their cells. */
export interface DisjointDemands {
  demands: Demand[];
  need: number;
  cells: number;
}

const NO_DEMANDS: DisjointDemands = { demands: [], need: 0, cells: 0 };

/** Returns the deductions from the totals, alone or with clues that share no undecided cell. */
export function byTotals(state: DeductionState): Deduction[] {
  return state.flagKinds
    .flatMap((kind) => [kind, opposite(kind)])
    .flatMap((kind) => usedUp(state, kind) ?? []);
}

function usedUp(state: DeductionState, kind: Domain): Deduction | undefined {
  const { domains, hidden, falseFlags, trueFlags } = state;
  let left = countOf(kind, falseFlags, trueFlags, hidden.length);
  let undecided = 0;
  for (const cell of hidden) {
    if (isSure(domains[cell], kind)) left--;
    else if (domains[cell] & kind) undecided++;
  }
  state.budget.steps -= 100 + 2 * hidden.length;
  if (left > MAX_LEFT) return undefined;
  const demands = left > 0 ? demandsOf(state, state.clues, kind) : [];
  state.budget.steps -= 2 * DEMAND_STEPS * state.clues.length;
  if (demands.reduce((sum, { need }) => sum + need, 0) < left) return undefined;
  const best = bestDisjoint(state, demands, Infinity);
  if (best.need < left || (best.need === left && best.cells === undecided)) return undefined;

  const clues = best.demands.map(({ clue }) => clue);
  const covered = clues.flatMap((clue) => neighboursWithRole(state, clue, HIDDEN));
  const rest = hidden.filter((cell) => isSure(domains[cell], kind) || !covered.includes(cell));
  const { premises, conclusions } = exhaust(domains, rest, kind);
  // The clues are disjoint only because their shared cells are known, so those are premises.
  for (const [index, cell] of covered.entries())
    if (covered.indexOf(cell) < index && !(domains[cell] & kind))
      premises.push({ cell, can: opposite(kind) });
  return {
    technique: "totals",
    kind,
    clues,
    usesTotals: true,
    premises,
    conclusions: best.need > left ? [] : conclusions,
  };
}

/** Returns the demand of each clue that still needs some of a kind. */
export function demandsOf(state: DeductionState, clues: CellIndex[], kind: Domain): Demand[] {
  const { domains, table } = state;
  const demands: Demand[] = [];
  for (const clue of clues) {
    let need = needOf(state, clue, kind);
    for (const offset of table.offsets(clue)) if (isSure(domains[clue + offset], kind)) need--;
    if (need <= 0) continue;
    const cells = neighboursWithRole(state, clue, HIDDEN).filter((cell) => isUndecided(domains[cell], kind));
    demands.push({ clue, cells, need });
  }
  return demands;
}

function areApart(a: Demand, b: Demand): boolean {
  return !a.cells.some((cell) => b.cells.includes(cell));
}

/** Orders demands so that overlapping ones are adjacent, which leaves fewer distinct subproblems to memoize. */
function inTouchingOrder(demands: Demand[]): Demand[] {
  const ordered = new Set<Demand>();
  for (const first of demands) {
    if (ordered.has(first)) continue;
    const linked = new Set([first]);
    for (const demand of linked) {
      ordered.add(demand);
      for (const other of demands) if (!areApart(demand, other)) linked.add(other);
    }
  }
  return [...ordered];
}

/**
 * Solves weighted set packing: returns the disjoint demands with the greatest need, in the fewest cells. After `tries`
 * subproblems, it returns the best found so far.
 */
export function bestDisjoint({ budget }: DeductionState, all: Demand[], tries: number): DisjointDemands {
  const known = new Map<string, DisjointDemands>();
  const bestOf = (demands: Demand[]): DisjointDemands => {
    if (demands.length === 0) return NO_DEMANDS;
    const key = demands.map(({ clue }) => clue).join();
    let best = known.get(key);
    if (best || known.size > tries) return best ?? NO_DEMANDS;
    const [first, ...rest] = demands;
    const others = bestOf(rest.filter((demand) => areApart(first, demand)));
    const need = first.need + others.need;
    const cells = first.cells.length + others.cells;
    best = bestOf(rest);
    if ((need - best.need || best.cells - cells) >= 0)
      best = { demands: [first, ...others.demands], need, cells };
    known.set(key, best);
    return best;
  };
  const best = bestOf(inTouchingOrder(all));
  budget.steps -= DEMAND_STEPS * (all.length + 10) * (all.length + 2 * known.size);
  return best;
}

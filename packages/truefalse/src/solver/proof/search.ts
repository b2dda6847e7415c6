// Finds a short run of steps to a goal. It is Dijkstra's search, as Knuth widened it to rules with several premises:
// the deduction that is taken next is always the one that rests on the least.
import { type CellIndex, type Domain, FALSE } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import {
  applyDeduction,
  around,
  CLUE,
  type Deduction,
  type DeductionState,
  type Fact,
  isContradiction,
  isSure,
  type ProofStep,
} from "./deduction.ts";

/** The steps that one look at one link takes. */
const NODE_STEPS = 25;

/** What to look for, and by what means. */
export interface SearchOptions {
  /** The clues to look at first. Others get their turn when a cell beside them is narrowed. */
  clues: CellIndex[];
  usesOverlap: boolean;
  /** Harder deductions, for when the clues have no more to say. */
  whenStuck?: (state: DeductionState) => Deduction[];
  /** The goal among some equally cheap deductions, if there is one. */
  goalAmong: (deductions: Deduction[]) => Deduction | undefined;
}

/** A deduction, with all those that it rests on. */
interface ProofNode {
  deduction: Deduction;
  ancestors: Set<ProofNode>;
  cost: number;
}

/** That a link narrowed a cell, by saying that it holds one of these. */
interface Cause {
  node: ProofNode;
  can: Domain;
}

/**
 * The steps that reach a goal, and no others, unless there is none or the budget runs out. The sketch is left with all
 * that the search found out.
 */
export function search(state: DeductionState, options: SearchOptions): ProofStep[] | undefined {
  const { domains } = state;
  const start = domains.slice();
  const causes = new Map<CellIndex, Cause[]>();
  const taken: ProofNode[] = [];
  let pending: ProofNode[] = [];
  const offer = (deductions: Deduction[]): void => {
    for (const deduction of deductions) {
      const node = nodeOf(deduction, start, causes);
      state.budget.steps -= NODE_STEPS * (8 + node.ancestors.size);
      pending.push(node);
    }
  };

  for (let clues: Iterable<CellIndex> = options.clues; state.budget.steps >= 0; ) {
    pending = pending.filter(({ deduction }) => isUseful(domains, deduction));
    offer(byOneClue(state, clues));
    if (options.usesOverlap) offer(byOverlap(state, clues));
    if (pending.length === 0) offer(options.whenStuck?.(state) ?? []);
    if (pending.length === 0) return undefined;

    state.budget.steps -= NODE_STEPS * (16 + pending.length);
    const least = pending.reduce((cost, node) => Math.min(cost, node.cost), Infinity);
    const cheapest = pending.filter(({ cost }) => cost === least);
    const goal = options.goalAmong(cheapest.map(({ deduction }) => deduction));
    const last = cheapest.find(({ deduction }) => deduction === goal);
    if (last) return replay(start, [...taken.filter((node) => last.ancestors.has(node)), last]);

    const affected = new Set<CellIndex>();
    // Taking the widest first lets one step stand for many cells, where the totals need them all.
    for (const node of cheapest.sort(
      (a, b) => b.deduction.conclusions.length - a.deduction.conclusions.length,
    )) {
      if (!isUseful(domains, node.deduction)) continue;
      taken.push(node);
      for (const { cell, can } of node.deduction.conclusions) {
        if (isSure(domains[cell], can)) continue;
        domains[cell] &= can;
        causes.set(cell, [...(causes.get(cell) ?? []), { node, can }]);
        for (const clue of around(state, cell, CLUE)) affected.add(clue);
      }
    }
    clues = affected;
  }
  return undefined;
}

/** Whether a fact would newly show a cell to be safe. */
export function clears(domains: Domain[], { cell, can }: Fact): boolean {
  return (domains[cell] & FALSE & ~can) !== 0;
}

/** Whether a deduction still has news. One that would leave a cell nothing to hold comes up again as a clash. */
function isUseful(domains: Domain[], deduction: Deduction): boolean {
  let addsFact = isContradiction(deduction);
  for (const { cell, can } of deduction.conclusions) {
    if (!(domains[cell] & can)) return false;
    addsFact ||= !isSure(domains[cell], can);
  }
  return addsFact;
}

function nodeOf(deduction: Deduction, start: Domain[], causes: Map<CellIndex, Cause[]>): ProofNode {
  const ancestors = new Set<ProofNode>();
  for (const { cell, can } of deduction.premises) {
    if (isSure(start[cell], can)) continue;
    const all = causes.get(cell) ?? [];
    const enough = all.find((cause) => isSure(start[cell] & cause.can, can));
    for (const { node } of enough ? [enough] : all) {
      if (ancestors.has(node)) continue;
      ancestors.add(node);
      for (const earlier of node.ancestors) ancestors.add(earlier);
    }
  }
  let cost = costOf(deduction);
  for (const node of ancestors) cost += costOf(node.deduction);
  return { deduction, ancestors, cost };
}

/** A step counts as one and a chain as its length. Further clues only break ties. */
function costOf(deduction: Deduction): number {
  return deduction.technique === "suppose" ? deduction.chain.length : 1 + (deduction.clues.length - 1) / 256;
}

/** Takes just these links, so that each step finds all that the steps before it have not. */
function replay(domains: Domain[], nodes: ProofNode[]): ProofStep[] {
  return nodes
    .map(({ deduction }) => applyDeduction(domains, deduction))
    .filter(({ deduction, finds }) => finds.length > 0 || isContradiction(deduction));
}

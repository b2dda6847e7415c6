// Finds a short sequence of deductions that reaches a goal. It is Knuth's generalization of Dijkstra's algorithm to
// rules with several premises: the next deduction applied is always the one with the cheapest proof.
import { type CellIndex, type Domain, FALSE } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import {
  applyDeduction,
  CLUE,
  type Deduction,
  type DeductionState,
  type Fact,
  isContradiction,
  isSure,
  neighboursWithRole,
  type ProofStep,
} from "./deduction.ts";

/** The cost of visiting one node. */
const NODE_STEPS = 25;

/** The goal of a search, and the techniques that it may use. */
export interface SearchOptions {
  /** The clues to examine first. Another clue is examined when a cell next to it is narrowed. */
  clues: CellIndex[];
  usesOverlap: boolean;
  /** Returns harder deductions, when single clues and pairs give no more. */
  whenStuck?: (state: DeductionState) => Deduction[];
  /** Returns the goal among some deductions of equal cost, if there is one. */
  goalAmong: (deductions: Deduction[]) => Deduction | undefined;
}

/** A deduction, with all the deductions that it depends on. */
interface ProofNode {
  deduction: Deduction;
  ancestors: ReadonlySet<ProofNode>;
  cost: number;
}

/** Most hints end in the first round, whose nodes share this set, since allocating one for each is slow. */
const NO_ANCESTORS: ReadonlySet<ProofNode> = /* @__PURE__ */ new Set();

/** A node that narrowed a cell, and the contents that it allowed. */
interface Cause {
  node: ProofNode;
  can: Domain;
}

/**
 * Returns only the steps that are needed to reach a goal, or `undefined` if there is no goal or the budget runs out.
 * It narrows `state` by everything that it deduced on the way.
 */
export function shortestProof(state: DeductionState, options: SearchOptions): ProofStep[] | undefined {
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
    // Applying the deduction with the most conclusions first lets one step cover many cells, if the totals need them
    // all.
    for (const node of cheapest.sort(
      (a, b) => b.deduction.conclusions.length - a.deduction.conclusions.length,
    )) {
      if (!isUseful(domains, node.deduction)) continue;
      taken.push(node);
      for (const { cell, can } of node.deduction.conclusions) {
        if (isSure(domains[cell], can)) continue;
        domains[cell] &= can;
        causes.set(cell, [...(causes.get(cell) ?? []), { node, can }]);
        for (const clue of neighboursWithRole(state, cell, CLUE)) affected.add(clue);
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

/** Whether a deduction still adds a fact. One that would empty a domain is found again later, as a contradiction. */
function isUseful(domains: Domain[], deduction: Deduction): boolean {
  let addsFact = isContradiction(deduction);
  for (const { cell, can } of deduction.conclusions) {
    if (!(domains[cell] & can)) return false;
    addsFact ||= !isSure(domains[cell], can);
  }
  return addsFact;
}

function nodeOf(deduction: Deduction, start: Domain[], causes: Map<CellIndex, Cause[]>): ProofNode {
  if (causes.size === 0) return { deduction, ancestors: NO_ANCESTORS, cost: costOf(deduction) };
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

/** A deduction costs 1, and a chain costs its length. Extra clues only break ties. */
function costOf(deduction: Deduction): number {
  return deduction.technique === "suppose" ? deduction.chain.length : 1 + (deduction.clues.length - 1) / 256;
}

/** Applies only these nodes, so that each step reports everything that the earlier steps have not found. */
function replay(domains: Domain[], nodes: ProofNode[]): ProofStep[] {
  return nodes
    .map(({ deduction }) => applyDeduction(domains, deduction))
    .filter(({ deduction, finds }) => finds.length > 0 || isContradiction(deduction));
}

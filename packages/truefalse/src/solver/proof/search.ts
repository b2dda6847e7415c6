// Finds a short run of steps to a goal. It is Dijkstra's search, as Knuth widened it to rules with several premises:
// the deduction that is taken next is always the one that rests on the least.
import { type CellIndex, type Domain, FALSE } from "../model/packing.ts";
import { byOneClue, byOverlap } from "./clues.ts";
import {
  around,
  CLUE,
  type Deduction,
  type Fact,
  isClash,
  isSure,
  type ProofStep,
  type Sketch,
  take,
} from "./deduction.ts";

/** The steps that one look at one link takes. */
const LINK_STEPS = 25;

/** What to look for, and by what means. */
export interface Quest {
  /** The clues to look at first. Others get their turn when a cell beside them is narrowed. */
  clues: CellIndex[];
  usesOverlap: boolean;
  /** Harder deductions, for when the clues have no more to say. */
  whenStuck?: (sketch: Sketch) => Deduction[];
  /** The goal among some equally cheap deductions, if there is one. */
  goalAmong: (deductions: Deduction[]) => Deduction | undefined;
}

/** A deduction, with all those that it rests on. */
interface Link {
  deduction: Deduction;
  basis: Set<Link>;
  cost: number;
}

/** That a link narrowed a cell, by saying that it holds one of these. */
interface Cause {
  link: Link;
  can: Domain;
}

/**
 * The steps that reach a goal, and no others, unless there is none or the budget runs out. The sketch is left with all
 * that the search found out.
 */
export function search(sketch: Sketch, quest: Quest): ProofStep[] | undefined {
  const { domains } = sketch;
  const start = domains.slice();
  const causes = new Map<CellIndex, Cause[]>();
  const taken: Link[] = [];
  let pending: Link[] = [];
  const offer = (deductions: Deduction[]): void => {
    for (const deduction of deductions) {
      const link = linkOf(deduction, start, causes);
      sketch.budget.steps -= LINK_STEPS * (8 + link.basis.size);
      pending.push(link);
    }
  };

  for (let clues: Iterable<CellIndex> = quest.clues; sketch.budget.steps >= 0; ) {
    pending = pending.filter(({ deduction }) => isWorthTaking(domains, deduction));
    offer(byOneClue(sketch, clues));
    if (quest.usesOverlap) offer(byOverlap(sketch, clues));
    if (pending.length === 0) offer(quest.whenStuck?.(sketch) ?? []);
    if (pending.length === 0) return undefined;

    sketch.budget.steps -= LINK_STEPS * (16 + pending.length);
    const least = pending.reduce((cost, link) => Math.min(cost, link.cost), Infinity);
    const cheapest = pending.filter(({ cost }) => cost === least);
    const goal = quest.goalAmong(cheapest.map(({ deduction }) => deduction));
    const last = cheapest.find(({ deduction }) => deduction === goal);
    if (last) return replay(start, [...taken.filter((link) => last.basis.has(link)), last]);

    const stirred = new Set<CellIndex>();
    // Taking the widest first lets one step stand for many cells, where the totals need them all.
    for (const link of cheapest.sort((a, b) => b.deduction.says.length - a.deduction.says.length)) {
      if (!isWorthTaking(domains, link.deduction)) continue;
      taken.push(link);
      for (const { cell, can } of link.deduction.says) {
        if (isSure(domains[cell], can)) continue;
        domains[cell] &= can;
        causes.set(cell, [...(causes.get(cell) ?? []), { link, can }]);
        for (const clue of around(sketch, cell, CLUE)) stirred.add(clue);
      }
    }
    clues = stirred;
  }
  return undefined;
}

/** Whether a fact would newly show a cell to be safe. */
export function clears(domains: Domain[], { cell, can }: Fact): boolean {
  return (domains[cell] & FALSE & ~can) !== 0;
}

/** Whether a deduction still has news. One that would leave a cell nothing to hold comes up again as a clash. */
function isWorthTaking(domains: Domain[], deduction: Deduction): boolean {
  let hasNews = isClash(deduction);
  for (const { cell, can } of deduction.says) {
    if (!(domains[cell] & can)) return false;
    hasNews ||= !isSure(domains[cell], can);
  }
  return hasNews;
}

function linkOf(deduction: Deduction, start: Domain[], causes: Map<CellIndex, Cause[]>): Link {
  const basis = new Set<Link>();
  for (const { cell, can } of deduction.uses) {
    if (isSure(start[cell], can)) continue;
    const all = causes.get(cell) ?? [];
    const enough = all.find((cause) => isSure(start[cell] & cause.can, can));
    for (const { link } of enough ? [enough] : all) {
      if (basis.has(link)) continue;
      basis.add(link);
      for (const earlier of link.basis) basis.add(earlier);
    }
  }
  let cost = costOf(deduction);
  for (const link of basis) cost += costOf(link.deduction);
  return { deduction, basis, cost };
}

/** A step counts as one and a chain as its length. Further clues only break ties. */
function costOf(deduction: Deduction): number {
  return deduction.technique === "suppose" ? deduction.chain.length : 1 + (deduction.clues.length - 1) / 256;
}

/** Takes just these links, so that each step finds all that the steps before it have not. */
function replay(domains: Domain[], links: Link[]): ProofStep[] {
  return links
    .map(({ deduction }) => take(domains, deduction))
    .filter(({ deduction, finds }) => finds.length > 0 || isClash(deduction));
}

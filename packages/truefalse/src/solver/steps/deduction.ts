// Steps as data. A **kind** is a domain of one content or two, such as "a flag of either sort", and each technique
// counts the cells that are sure to be of some kind. A cell is **undecided** while it may or may not be.
import type { Budget } from "@digfield/grid/internal";
import { ANY, type CellIndex, type Domain, EMPTY, FALSE, falsesIn, TRUE, truesIn } from "../model/packing.ts";
import { hasTreasure, type Puzzle } from "../model/puzzle.ts";

/** A puzzle that is being reasoned about. Its domains are what is known so far. */
export interface Sketch extends Puzzle {
  /** By cell index: {@link HIDDEN}, {@link CLUE}, or 0 for the rest. */
  roles: number[];
  /** The kinds of flag that clues count. Every other kind is the opposite of one of these. */
  flagKinds: readonly Domain[];
  /** What the techniques charge for their work. */
  budget: Budget;
}

/** The role of a cell that is not revealed. */
export const HIDDEN = 1;
/** The role of a clue that may be used. */
export const CLUE = 2;

/** That a cell holds one of some contents. */
export interface Fact {
  cell: CellIndex;
  can: Domain;
}

/** One use of one technique. */
export type Deduction = Argument & {
  clues: CellIndex[];
  usesTotals: boolean;
  /** What it builds on. */
  uses: Fact[];
  /** What follows, known already or not. It is empty where the deduction finds that no layout is left. */
  says: Fact[];
};

/** What the words of a deduction need. */
export type Argument =
  /** The clue has all that it needs of a kind. */
  | { technique: "one-clue"; kind: Domain }
  /** The second clue puts at `least` so many in the cells that it shares with the first, which fills that. */
  | { technique: "overlap"; kind: Domain; least: number }
  /** So many of a kind are `left` to place, and the clues need `needed`. */
  | { technique: "totals"; kind: Domain; left: number; needed: number }
  | { technique: "suppose"; supposed: Fact; chain: ProofStep[] }
  | { technique: "cases"; supposed: Fact; refutation: Refutation };

/** Why a false-flag cannot be in some cell, where no one chain shows it. */
export type Refutation =
  /** The nearest numbers of flags that would then fit, on each side of the number `left`. */
  | { by: "count"; kind: Domain; left: number; fewer: number | undefined; more: number | undefined }
  | { by: "cases"; cases: Case[] }
  /** There are too many cases to list, but the exact count found no layout in any. */
  | { by: "layouts" };

/** Some more things supposed, and the steps from all of them to a clash. */
export interface Case {
  supposed: Fact[];
  chain: ProofStep[];
}

/** A deduction in its place in a proof. */
export interface ProofStep {
  deduction: Deduction;
  /** The cells that it narrows, and all that is then known of each. */
  finds: Fact[];
}

/** Starts to reason about a puzzle, whose domains it shares. */
export function sketchOf(puzzle: Puzzle, budget: Budget = { steps: Number.POSITIVE_INFINITY }): Sketch {
  const { numbering, domains, numbers, clues, hidden, falseFlags, trueFlags } = puzzle;
  const roles = new Array<number>(numbering.size).fill(0);
  for (const cell of hidden) roles[cell] = HIDDEN;
  for (const clue of clues) roles[clue] = CLUE;
  const flagKinds = hasTreasure(puzzle) ? [FALSE, TRUE, FALSE | TRUE] : [FALSE];
  return { numbering, domains, numbers, clues, hidden, falseFlags, trueFlags, roles, flagKinds, budget };
}

/** The same sketch with domains of its own, in which some facts are supposed. */
export function supposing(sketch: Sketch, ...facts: Fact[]): Sketch {
  const domains = sketch.domains.slice();
  sketch.budget.steps -= domains.length;
  for (const { cell, can } of facts) domains[cell] = can;
  return { ...sketch, domains };
}

/** The contents that a kind leaves out. */
export function opposite(kind: Domain): Domain {
  return ANY & ~kind;
}

/** Whether a cell with this domain is sure to be of a kind. */
export function isSure(domain: Domain, kind: Domain): boolean {
  return (domain & ~kind) === 0;
}

/** Whether a cell with this domain may or may not be of a kind. */
export function isUndecided(domain: Domain, kind: Domain): boolean {
  return (domain & kind) !== 0 && (domain & ~kind) !== 0;
}

/** How many of a clue's eight neighbours are of a kind. The border counts as empty. */
export function needOf({ numbers }: Puzzle, clue: CellIndex, kind: Domain): number {
  return countOf(kind, falsesIn(numbers[clue]), truesIn(numbers[clue]), 8);
}

/** How many of some cells are of a kind, given the flags among them. */
export function countOf(kind: Domain, falses: number, trues: number, cells: number): number {
  return (
    (kind & FALSE ? falses : 0) + (kind & TRUE ? trues : 0) + (kind & EMPTY ? cells - falses - trues : 0)
  );
}

/** The neighbours of a cell that have a role. */
export function around({ numbering, roles }: Sketch, cell: CellIndex, role: number): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const offset of numbering.offsets) if (roles[cell + offset] === role) cells.push(cell + offset);
  return cells;
}

/** Whether a deduction finds that no layout is left. */
export function isClash({ says }: Deduction): boolean {
  return says.length === 0;
}

/** What a deduction would add to what is known. */
export function findsOf(domains: Domain[], { says }: Deduction): Fact[] {
  const finds: Fact[] = [];
  for (const { cell, can } of says) if (domains[cell] & ~can) finds.push({ cell, can: domains[cell] & can });
  return finds;
}

/** Narrows the domains by a deduction. */
export function take(domains: Domain[], deduction: Deduction): ProofStep {
  const finds = findsOf(domains, deduction);
  for (const { cell, can } of finds) domains[cell] = can;
  return { deduction, finds };
}

/** Whether a fact rules out a false-flag. */
export function isSafe({ can }: Fact): boolean {
  return (can & FALSE) === 0;
}

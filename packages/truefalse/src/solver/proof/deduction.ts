// Steps as data. A **kind** is a domain of one content or two, such as "a flag of either sort", and each technique
// counts the cells that are sure to be of some kind. A cell is **undecided** while it may or may not be.
import type { Budget } from "@digfield/common";
import {
  ANY,
  type CellIndex,
  type Domain,
  EMPTY,
  FALSE,
  falsesIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import { fork, hasTreasure, type Puzzle } from "../model/puzzle.ts";

/** A puzzle that is being reasoned about. Its domains are what is known so far. */
export interface DeductionState extends Puzzle {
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
  premises: Fact[];
  /** What follows, known already or not. It is empty where the deduction finds that no layout is left. */
  conclusions: Fact[];
};

/** How a deduction reasons. */
export type Argument =
  /** The clue has all that it needs of a kind. */
  | { technique: "one-clue"; kind: Domain }
  /** The second clue puts so many of a kind in the cells that it shares with the first that it fills that clue. */
  | { technique: "overlap"; kind: Domain }
  /** The clues and `groups` share no undecided cell, and use up or exceed the board's total, or else a supposed `limit`. */
  | { technique: "totals"; kind: Domain; groups?: ClueGroup[]; limit?: Limit }
  | { technique: "suppose"; supposed: Fact; chain: ProofStep[] }
  /** The chain may hold further suppositions. It is `undefined` if the search for one ran out of work. */
  | { technique: "cases"; supposed: Fact; chain: ProofStep[] | undefined };

/** That some cells hold at `most` so many of a kind. */
export interface Limit {
  cells: CellIndex[];
  kind: Domain;
  most: number;
}

/** Some overlapping clues, and the chain that shows that their cells exceed a limit. */
export interface ClueGroup {
  clues: CellIndex[];
  limit: Limit;
  chain: ProofStep[];
}

/** A deduction in its place in a proof. */
export interface ProofStep {
  deduction: Deduction;
  /** The cells that it narrows, and all that is then known of each. */
  finds: Fact[];
}

/** Starts to reason about a puzzle, whose domains it shares. */
export function deductionStateOf(
  puzzle: Puzzle,
  budget: Budget = { steps: Number.POSITIVE_INFINITY },
): DeductionState {
  const { numbering, domains, numbers, clues, hidden, falseFlags, trueFlags } = puzzle;
  const roles = new Array<number>(numbering.size).fill(0);
  for (const cell of hidden) roles[cell] = HIDDEN;
  for (const clue of clues) roles[clue] = CLUE;
  const flagKinds = hasTreasure(puzzle) ? [FALSE, TRUE, FALSE | TRUE] : [FALSE];
  return { numbering, domains, numbers, clues, hidden, falseFlags, trueFlags, roles, flagKinds, budget };
}

/** The same sketch with domains of its own, in which a fact is supposed. */
export function supposing(state: DeductionState, { cell, can }: Fact): DeductionState {
  const domains = state.domains.slice();
  state.budget.steps -= domains.length;
  domains[cell] &= can;
  return { ...state, domains };
}

/** The same sketch with domains of its own, in which only these clues may be used. */
export function withClues(
  state: DeductionState,
  clues: CellIndex[],
  budget: Budget = state.budget,
): DeductionState {
  budget.steps -= 2 * state.domains.length;
  return { ...deductionStateOf(fork(state, clues), budget), flagKinds: state.flagKinds };
}

/** The clues that still have an unsettled neighbour. */
export function unfinished({ clues, domains, numbering }: DeductionState): CellIndex[] {
  return clues.filter((clue) => roomIn(tallyAround(domains, numbering.stride, clue)) !== 0);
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
export function around({ numbering, roles }: DeductionState, cell: CellIndex, role: number): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const offset of numbering.offsets) if (roles[cell + offset] === role) cells.push(cell + offset);
  return cells;
}

/** Whether a deduction finds that no layout is left. */
export function isContradiction({ conclusions }: Deduction): boolean {
  return conclusions.length === 0;
}

/** What a deduction would add to what is known. */
export function findsOf(domains: Domain[], { conclusions }: Deduction): Fact[] {
  const finds: Fact[] = [];
  for (const { cell, can } of conclusions)
    if (domains[cell] & ~can) finds.push({ cell, can: domains[cell] & can });
  return finds;
}

/** Narrows the domains by a deduction. */
export function applyDeduction(domains: Domain[], deduction: Deduction): ProofStep {
  const finds = findsOf(domains, deduction);
  for (const { cell, can } of finds) domains[cell] = can;
  return { deduction, finds };
}

/** Whether a fact rules out a false-flag. */
export function isSafe({ can }: Fact): boolean {
  return (can & FALSE) === 0;
}

/** How many steps it takes to show a chain. Each supposition in it adds one to make it and one to conclude. */
export function lengthOf(chain: ProofStep[]): number {
  let length = chain.length;
  for (const { deduction } of chain) {
    if (deduction.technique === "suppose") length += 1 + lengthOf(deduction.chain);
    for (const group of groupsOf(deduction)) length += 2 + lengthOf(group.chain);
  }
  return length;
}

/** The groups that a deduction adds up, if any. */
export function groupsOf(deduction: Deduction): ClueGroup[] {
  return (deduction.technique === "totals" && deduction.groups) || [];
}

/** What a chain builds on that was already in the `domains` at its start. The chain itself shows the rest. */
export function premisesOf(chain: ProofStep[], domains: Domain[]): Fact[] {
  return chain
    .flatMap(({ deduction }) => deduction.premises)
    .map(({ cell, can }) => ({ cell, can: can | domains[cell] }));
}

/** A key that two cells share if they could be swapped in any layout. */
export function symmetryKey(state: DeductionState, cell: CellIndex): string {
  return `${state.domains[cell]} ${around(state, cell, CLUE)}`;
}

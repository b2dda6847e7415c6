// Deductions as data. A **kind** is a set of one or two contents, such as "either flag", and each technique counts the
// cells that are certainly of some kind. A cell is **undecided** for a kind while it may or may not be of it.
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

/** A puzzle in the middle of a proof. Its domains are what has been deduced so far. */
export interface DeductionState extends Puzzle {
  /** By cell index: {@link HIDDEN}, {@link CLUE}, or 0 for the rest. */
  roles: number[];
  /** The kinds of flag that clues count. Every other kind is the opposite of one of these. */
  flagKinds: readonly Domain[];
  /** The budget to which the techniques charge their work. */
  budget: Budget;
}

/** The role of a cell that is not revealed. */
export const HIDDEN = 1;
/** The role of a clue that may be used. */
export const CLUE = 2;

/** The statement that a cell holds one of these contents. */
export interface Fact {
  cell: CellIndex;
  can: Domain;
}

/** One use of one technique. */
export type Deduction = Argument & {
  clues: CellIndex[];
  usesTotals: boolean;
  /** The facts that it depends on. */
  premises: Fact[];
  /** The facts that follow, including any that were already known. It is empty for a contradiction. */
  conclusions: Fact[];
};

/** The technique of a deduction, and its parameters. */
export type Argument =
  /** The clue has all that it needs of a kind. */
  | { technique: "one-clue"; kind: Domain }
  /** The second clue forces enough of a kind into the shared cells to satisfy the first clue. */
  | { technique: "overlap"; kind: Domain }
  /** The clues and `groups` share no undecided cell, and use up or exceed the board's total, or else a supposed `limit`. */
  | { technique: "totals"; kind: Domain; groups?: ClueGroup[]; limit?: Limit }
  | { technique: "suppose"; supposed: Fact; chain: ProofStep[] }
  /** The chain may hold further suppositions. It is `undefined` if the search for one ran out of work. */
  | { technique: "cases"; supposed: Fact; chain: ProofStep[] | undefined };

/** An upper bound on how many of some cells are of a kind. */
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
  /** The cells that it narrows, with their new domains. */
  finds: Fact[];
}

/** Creates the deduction state for a puzzle. The two share their domains. */
export function deductionStateOf(
  puzzle: Puzzle,
  budget: Budget = { steps: Number.POSITIVE_INFINITY },
): DeductionState {
  const { table, domains, numbers, clues, hidden, falseFlags, trueFlags } = puzzle;
  const roles = new Array<number>(table.size).fill(0);
  for (const cell of hidden) roles[cell] = HIDDEN;
  for (const clue of clues) roles[clue] = CLUE;
  const flagKinds = hasTreasure(puzzle) ? [FALSE, TRUE, FALSE | TRUE] : [FALSE];
  return { table, domains, numbers, clues, hidden, falseFlags, trueFlags, roles, flagKinds, budget };
}

/** Returns a state with a copy of the domains, in which a fact is assumed. */
export function supposing(state: DeductionState, { cell, can }: Fact): DeductionState {
  const domains = state.domains.slice();
  state.budget.steps -= domains.length;
  domains[cell] &= can;
  return { ...state, domains };
}

/** Returns a state with a copy of the domains, in which only these clues may be used. */
export function withClues(
  state: DeductionState,
  clues: CellIndex[],
  budget: Budget = state.budget,
): DeductionState {
  budget.steps -= 2 * state.domains.length;
  return { ...deductionStateOf(fork(state, clues), budget), flagKinds: state.flagKinds };
}

/** Returns the clues that still have an unresolved neighbour. */
export function unfinished({ clues, domains, table }: DeductionState): CellIndex[] {
  return clues.filter((clue) => roomIn(tallyAround(domains, table, clue)) !== 0);
}

/** Returns the complement of a kind. */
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

/** How many of a clue's neighbours are of a kind. */
export function needOf({ numbers, table }: Puzzle, clue: CellIndex, kind: Domain): number {
  const cells = kind & EMPTY ? table.offsets(clue).length : 0;
  return countOf(kind, falsesIn(numbers[clue]), truesIn(numbers[clue]), cells);
}

/** How many of some cells are of a kind, given the flags among them. */
export function countOf(kind: Domain, falses: number, trues: number, cells: number): number {
  return (
    (kind & FALSE ? falses : 0) + (kind & TRUE ? trues : 0) + (kind & EMPTY ? cells - falses - trues : 0)
  );
}

/** Returns the neighbours of a cell that have this role. */
export function neighboursWithRole(
  { table, roles }: DeductionState,
  cell: CellIndex,
  role: number,
): CellIndex[] {
  const cells: CellIndex[] = [];
  const offsets = table.offsets(cell);
  for (let side = 0; side < offsets.length; side++)
    if (roles[cell + offsets[side]] === role) cells.push(cell + offsets[side]);
  return cells;
}

/** Whether a deduction shows that no layout fits. */
export function isContradiction({ conclusions }: Deduction): boolean {
  return conclusions.length === 0;
}

/** Returns the new domains of the cells that a deduction would narrow. */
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

/** Returns the number of substeps that show a chain. Each supposition adds one to make it and one to refute it. */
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

/** Returns the premises of a chain, weakened to what `domains` held at its start. The chain itself proves the rest. */
export function premisesOf(chain: ProofStep[], domains: Domain[]): Fact[] {
  return chain
    .flatMap(({ deduction }) => deduction.premises)
    .map(({ cell, can }) => ({ cell, can: can | domains[cell] }));
}

/** Returns a key that is equal for two cells if they could be swapped in any layout. */
export function symmetryKey(state: DeductionState, cell: CellIndex): string {
  return `${state.domains[cell]} ${neighboursWithRole(state, cell, CLUE)}`;
}

import { type CellIndex, FALSE, isUnresolved, TRUE } from "./packing.ts";
import type { Puzzle } from "./puzzle.ts";

/** The probability of each kind of flag in each hidden cell, by cell index. Other entries are meaningless. */
export interface FlagOdds {
  falseFlag: number[];
  trueFlag: number[];
}

/** Two exact probabilities that differ by less than this are equal. */
export const TOLERANCE = 1e-9;
/** The largest probability that is not a certainty. */
export const ALMOST_SURE = 1 - Number.EPSILON / 2;
/** The smallest probability that is not a certainty. */
const ALMOST_NEVER = 1e-300;

/** Whether a probability is exactly 0 or 1, which the solver returns only with a proof. */
export function isProof(chance: number): boolean {
  return chance === 0 || chance === 1;
}

/** Allocates odds for a puzzle, to be filled in later. */
export function allocateOdds({ table }: Pick<Puzzle, "table">): FlagOdds {
  // Starting with fractions makes these arrays of doubles, so the JavaScript engine need not convert them later.
  const falseFlag = new Array<number>(table.size);
  // On arrays this short, a loop is faster than `fill`.
  for (let cell = 0; cell < table.size; cell++) falseFlag[cell] = 0.5;
  return { falseFlag, trueFlag: falseFlag.slice() };
}

/** Sets the odds of resolved cells to 0 or 1, and those of unresolved cells to the given probabilities. */
export function fillOdds(
  { hidden, domains }: Puzzle,
  odds: FlagOdds,
  falseChance: number,
  trueChance: number,
): void {
  const { falseFlag, trueFlag } = odds;
  for (let index = 0; index < hidden.length; index++) {
    const cell = hidden[index];
    const domain = domains[cell];
    const unresolved = isUnresolved(domain);
    falseFlag[cell] = domain & FALSE ? (unresolved ? falseChance : 1) : 0;
    trueFlag[cell] = domain & TRUE ? (unresolved ? trueChance : 1) : 0;
  }
}

/** Returns `weight / (weight + rest)`, but never rounds it to 0 or 1, since those mean certainty. */
export function chanceOf(weight: number, rest: number): number {
  if (weight === 0) return 0;
  return rest === 0 ? 1 : Math.min(Math.max(weight / (weight + rest), ALMOST_NEVER), ALMOST_SURE);
}

/** Narrows the domains of those `cells` that the odds prove safe or false-flags. Returns whether any domain changed. */
export function recordProofs({ domains }: Puzzle, cells: CellIndex[], { falseFlag }: FlagOdds): boolean {
  let changed = false;
  for (const cell of cells) {
    if (!isProof(falseFlag[cell])) continue;
    const proven = falseFlag[cell] === 0 ? domains[cell] & ~FALSE : FALSE;
    changed ||= proven !== domains[cell];
    domains[cell] = proven;
  }
  return changed;
}

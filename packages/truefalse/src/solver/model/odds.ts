import { type CellIndex, FALSE, isUnresolved, TRUE } from "./packing.ts";
import type { Puzzle } from "./puzzle.ts";

/** The chance of each kind of flag in each hidden cell, by cell index. The other entries mean nothing. */
export interface FlagOdds {
  falseFlag: number[];
  trueFlag: number[];
}

/** How far apart two exact chances may be, and still be the same. */
export const TOLERANCE = 1e-9;
/** The largest chance that is not a proof. */
export const ALMOST_SURE = 1 - Number.EPSILON / 2;
/** The smallest chance that is not a proof. */
const ALMOST_NEVER = 1e-300;

/** Whether a chance is a certainty, one way or the other. */
export function isProof(chance: number): boolean {
  return chance === 0 || chance === 1;
}

/** Odds for a puzzle, yet to be filled in. */
export function allocateOdds({ numbering }: Pick<Puzzle, "numbering">): FlagOdds {
  // Starting with fractions spares the arrays a conversion when the first chance is stored.
  return {
    falseFlag: new Array<number>(numbering.size).fill(0.5),
    trueFlag: new Array<number>(numbering.size).fill(0.5),
  };
}

/** Gives settled cells their certain odds, and every unsettled cell these chances of the flags that it may hold. */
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

/** The chance of one weight against the rest. Rounding never takes it to 0 or 1, since those are proofs. */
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

/** The result of counting the layouts that fit. */
export interface Count {
  layouts: number;
  /** For each undug cell, the layouts with a bone in it. */
  withBone: number[];
  /** For each kind, its number of unhit lines, summed over the layouts. Only the search provides this. */
  unhit?: number[];
}

/** The odds of a position. Every method returns this, and it is all that the advice uses. */
export interface Odds {
  /** The number of layouts, or `null` for an estimate. */
  layouts: number | null;
  /** The chance of a bone in each undug cell. A 0 or a 1 is a proof. The numbers for other cells mean nothing. */
  chances: number[];
  /**
   * For each kind, the expected number of its lines that are unhit, which means that they lie on no found bone. Only
   * the search provides this, and not while a line of one bone is left.
   */
  unhit?: number[];
  /** For an estimate, how far off any chance may be, at 95%. */
  error?: number;
}

/** The relative difference within which two exact chances count as equal. */
export const ROUNDING = 1e-12;

/** Whether a chance is a certainty, which holds even in an estimate. */
export function isProven(chance: number): boolean {
  return chance === 0 || chance === 1;
}

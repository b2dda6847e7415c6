/** The layouts that fit a site. */
export interface Count {
  layouts: number;
  /** For each undug cell, the layouts with a bone in it. */
  withBone: number[];
  /** Only from the search: for each kind, its loose lines, added up over the layouts. */
  unhit?: number[];
}

/** What every way of working out the odds gives, and all that the advice knows of them. */
export interface Odds {
  /** The number of layouts, or `null` for an estimate. */
  layouts: number | null;
  /** The chance of a bone in each undug cell. A 0 or a 1 is a proof. The numbers for other cells mean nothing. */
  chances: number[];
  /**
   * For each of the site's kinds, the mean number of its lines that are **loose**, or lie on no found bone. Only the
   * search gives this, and not while a single is left.
   */
  unhit?: number[];
  /** For an estimate, how far off any chance may be, at 95%. */
  error?: number;
}

/** The share by which two exact chances may differ, and still be the same. */
export const ROUNDING = 1e-12;

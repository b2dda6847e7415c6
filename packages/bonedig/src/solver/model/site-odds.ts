/** What every way of working out the odds gives, and all that the advice knows of them. */
export interface SiteOdds {
  /** The number of layouts, or `null` for an estimate. */
  layouts: number | null;
  /** The chance of a bone in each undug cell. A 0 or a 1 is a proof. The numbers for other cells mean nothing. */
  chances: number[];
  /** For an estimate, how far off any chance may be, at 95%. */
  error?: number;
}

/** The layouts that fit a site. */
export interface Count {
  layouts: number;
  /** For each undug cell, the layouts with a bone in it. */
  withBone: number[];
  /** Only from the search: for each kind, its loose lines, added up over the layouts. */
  loose?: number[];
}

/** The layouts that fit a site. */
export interface Count {
  layouts: number;
  /** For each undug cell, the layouts with a bone in it. */
  withBone: number[];
}

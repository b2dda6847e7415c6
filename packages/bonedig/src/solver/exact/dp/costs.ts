// The steps charged for each part of the dynamic program. They are fitted to its running time, so that a step takes
// about as long as one of the search's. They decide which positions get exact odds, so a change here changes answers.

/** The backward pass over a layer takes this fraction of the steps that building it took. */
export const BACK_SHARE = 0.5;
const FLEET_STEPS = 10;
const WORD_STEPS = 10;

/** Finding the stages, and numbering the fleets. */
export function setUpSteps(area: number, kinds: number, fleets: number): number {
  return 100 * area * (kinds + 1) + FLEET_STEPS * fleets;
}

/** Building a layer with this many links, words per profile, and counts carried along the links. */
export function layerSteps(links: number, words: number, carried: number): number {
  return 10_000 + links * (60 + WORD_STEPS * words) + 12 * carried;
}

// The steps that each piece of a sweep is charged. They are fitted to its running time, so that a step takes about as
// long as one of the search's. They decide which positions get exact odds, so a change here changes answers.

/** The pass back over a layer takes this share of the steps that making it took. */
export const BACK_SHARE = 0.5;
const FLEET_STEPS = 10;
const WORD_STEPS = 10;

/** Finding the stops, and numbering the fleets. */
export function setUpSteps(area: number, kinds: number, fleets: number): number {
  return 100 * area * (kinds + 1) + FLEET_STEPS * fleets;
}

/** Making a layer, with so many links between profiles of so many words, and so many tallies carried along them. */
export function layerSteps(links: number, words: number, carried: number): number {
  return 10_000 + links * (60 + WORD_STEPS * words) + 12 * carried;
}

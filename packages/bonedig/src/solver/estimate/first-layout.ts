// Finds a chain's first layout, by annealing. A line is put on a bare found bone, or anywhere once none is bare, and
// those in its way are lifted. A change that leaves more to do is taken only now and then.
import type { Budget } from "@digfield/common";
import { hitsOf, type PackedPlacement } from "../model/placement-index.ts";
import { type ChainState, NONE } from "./chain-state.ts";
import type { FastGenerator } from "./fast-generator.ts";

/** The berth for a bare bone is the one that covers the most, of one drawn by lot and so many more. */
const EXTRA_CANDIDATES = 2;
const TRY_STEPS = 400;
const LOOK_STEPS = 10;

/** Works on an empty draft until it is a layout that fits, and says whether it got there within the budget. */
export function findFirstLayout(state: ChainState, generator: FastGenerator, budget: Budget): boolean {
  const { placements, owners } = state;
  const { lines, found } = state.placementIndex;
  const missing = [...lines.keys()];
  let uncovered = found.length;
  let hit = 0;
  // The chance of taking a change, for each point that it loses. More lines have more ways to go wrong at once.
  const acceptance = Math.min(0.15, 2 / lines.length);
  const hitsUnder = (line: number): number => (placements[line] === NONE ? 0 : hitsOf(placements[line]));
  const anyOf = (list: ArrayLike<PackedPlacement>): PackedPlacement =>
    list.length > 0 ? list[generator.below(list.length)] : NONE;

  /** Of a few lines drawn by lot, the one with the most bones to spare. */
  const idleLine = (): number => {
    let line = generator.below(lines.length);
    for (let other = generator.below(8); other > 0; other--) {
      const candidate = generator.below(lines.length);
      if (lines[candidate].length - hitsUnder(candidate) > lines[line].length - hitsUnder(line))
        line = candidate;
    }
    return line;
  };

  while (uncovered > 0 || missing.length > 0) {
    if (budget.steps <= 0) return false;
    const isMissing = missing.length > 0 && generator.below(4) > 0;
    const line = isMissing ? missing[generator.below(missing.length)] : idleLine();
    const { unhit, through, footprint } = lines[line];
    budget.steps -= TRY_STEPS + 8 * footprint.length;
    let placement: PackedPlacement;
    if (uncovered > 0 && generator.below(4) > 0) {
      do {
        hit = (hit + 1) % found.length;
        budget.steps -= LOOK_STEPS;
      } while (owners[found[hit]] !== NONE);
      const covering = through(hit);
      placement = anyOf(covering);
      for (let other = 0; other < EXTRA_CANDIDATES; other++) {
        const candidate = anyOf(covering);
        if (hitsOf(candidate) > hitsOf(placement)) placement = candidate;
      }
    } else if (found.length > 0 && generator.below(2) === 0)
      placement = anyOf(through(generator.below(found.length)));
    else placement = anyOf(unhit);
    if (placement === NONE) continue;

    // A covered bone is worth two points, and a laid line one.
    const others = state.blockers(line, placement);
    let covered = hitsOf(placement) - hitsUnder(line);
    for (const other of others) covered -= hitsUnder(other);
    let lost = others.length - (placements[line] === NONE ? 1 : 0) - 2 * covered;
    while (lost > 0 && generator.fraction() < acceptance) lost--;
    if (lost > 0) continue;
    if (placements[line] === NONE) missing.splice(missing.indexOf(line), 1);
    for (const other of others) state.remove(other);
    missing.push(...others);
    state.remove(line);
    state.place(line, placement);
    uncovered -= covered;
  }
  return true;
}

// Finds a chain's first layout by simulated annealing. A line is placed on an uncovered hit, or anywhere once all are
// covered, and the lines that it collides with are removed. A change for the worse is accepted only occasionally.
import type { Budget } from "@digfield/common";
import { hitsOf, type PackedPlacement } from "../model/placement-index.ts";
import { type ChainState, NONE } from "./chain-state.ts";
import type { FastGenerator } from "./fast-generator.ts";

/** To cover a hit, one random placement competes with this many more, and the one that covers the most hits wins. */
const EXTRA_CANDIDATES = 2;
const TRY_STEPS = 400;
const LOOK_STEPS = 10;

/** Fills an empty state with a layout that fits. Returns whether it succeeded within the budget. */
export function findFirstLayout(state: ChainState, generator: FastGenerator, budget: Budget): boolean {
  const { placements, owners } = state;
  const { lines, found } = state.placementIndex;
  const missing = [...lines.keys()];
  let uncovered = found.length;
  let hit = 0;
  // The probability of accepting a change, per point that it loses. More lines can go wrong in more ways at once.
  const acceptance = Math.min(0.15, 2 / lines.length);
  const hitsUnder = (line: number): number => (placements[line] === NONE ? 0 : hitsOf(placements[line]));
  const anyOf = (list: ArrayLike<PackedPlacement>): PackedPlacement =>
    list.length > 0 ? list[generator.below(list.length)] : NONE;

  /** Of a few random lines, returns the one with the most cells that cover no hit. */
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

    // A covered bone is worth two points, and a placed line one.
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

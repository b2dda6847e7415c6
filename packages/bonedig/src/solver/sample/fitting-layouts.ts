import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Placement } from "../../layout.ts";
import { type CoverNode, pickCover } from "../model/covers.ts";
import {
  directionOf,
  firstOf,
  type LinePlacements,
  type PackedPlacement,
  type PlacementIndex,
  unpackPlacement,
} from "../model/placement-index.ts";

/** Picking a placement costs about as much as claiming this many cells. */
const PICK_STEPS = 12;
/** Two random numbers below this make the 52 bits of a fraction. */
const HALF_RANGE = 2 ** 26;

/** Draws uniform random layouts by rejection sampling: it draws from the cover table until no two lines collide. */
export class FittingLayouts {
  private readonly placementIndex: PlacementIndex;
  private readonly root: CoverNode;
  private readonly random: Random;
  /** For each padded cell, the last attempt in which a line's footprint covered it. */
  private readonly claimedIn: Int32Array;
  /** The lines of the current attempt, of which the first `placed` are in use. */
  private readonly lines: { length: number; placement: PackedPlacement }[];
  /** The samples share their placement objects, as 100,000 layouts of 100 lines would not fit in memory otherwise. */
  private readonly shared: Map<PackedPlacement, Placement>[] = [];
  private placed = 0;
  private attempt = 0;

  constructor(placementIndex: PlacementIndex, root: CoverNode, random: Random) {
    this.placementIndex = placementIndex;
    this.root = root;
    this.random = random;
    this.claimedIn = new Int32Array(placementIndex.hitAt.length);
    this.lines = placementIndex.lines.map(() => ({ length: 0, placement: 0 }));
    for (const { length } of placementIndex.lines) this.shared[length] = new Map();
  }

  /**
   * Returns a layout, or undefined if the budget runs out. A collision restarts the whole layout, because moving only
   * the line that collided would not be uniform.
   */
  draw(budget: Budget): Placement[] | undefined {
    this.claimedIn.fill(0);
    for (this.attempt = 1; budget.steps > 0; this.attempt++) {
      this.placed = 0;
      if (this.placeAll(budget))
        return this.lines.map(({ length, placement }) => this.unpack(placement, length));
    }
    return undefined;
  }

  private placeAll(budget: Budget): boolean {
    const { random } = this;
    let node = this.root;
    while (node.covers.length > 0) {
      const fraction = (random.below(HALF_RANGE) * HALF_RANGE + random.below(HALF_RANGE)) / HALF_RANGE ** 2;
      const { line, placement, rest } = pickCover(node, fraction);
      budget.steps -= 2 * PICK_STEPS;
      if (!this.place(line, placement, budget)) return false;
      node = rest;
    }
    for (const line of node.unhitLines)
      if (!this.place(line, line.unhit[random.below(line.unhit.length)], budget)) return false;
    return true;
  }

  private place({ length, footprint }: LinePlacements, placement: PackedPlacement, budget: Budget): boolean {
    const { claimedIn, attempt } = this;
    const first = firstOf(placement);
    const half = footprint.length >> 1;
    const from = directionOf(placement) * half;
    budget.steps -= PICK_STEPS + half;
    for (let at = from; at < from + length; at++)
      if (claimedIn[first + footprint[at]] === attempt) return false;
    for (let at = from; at < from + half; at++) claimedIn[first + footprint[at]] = attempt;
    this.lines[this.placed].length = length;
    this.lines[this.placed++].placement = placement;
    return true;
  }

  private unpack(packed: PackedPlacement, length: number): Placement {
    const known = this.shared[length].get(packed);
    if (known) return known;
    const placement = unpackPlacement(this.placementIndex, packed, length);
    this.shared[length].set(packed, placement);
    return placement;
  }
}

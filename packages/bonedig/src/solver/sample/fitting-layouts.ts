import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Placement } from "../../layout.ts";
import { type CoverNode, pickCover } from "../model/covers.ts";
import {
  directionOf,
  firstOf,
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
  /** A line claims its own cells, and those within this margin of them. */
  private readonly margin: number;
  /** For each padded cell, the last attempt in which a line claimed it. */
  private readonly claimedIn: Int32Array;
  /** The lines of the current attempt, of which the first `placed` are in use. */
  private readonly lines: { length: number; placement: PackedPlacement }[];
  /** The samples share their placement objects, as 100,000 layouts of 100 lines would not fit in memory otherwise. */
  private readonly shared: Map<PackedPlacement, Placement>[] = [];
  private placed = 0;
  private attempt = 0;

  constructor(placementIndex: PlacementIndex, root: CoverNode, touching: boolean, random: Random) {
    this.margin = touching ? 0 : 1;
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
      if (!this.place(line.length, placement, budget)) return false;
      node = rest;
    }
    for (const line of node.unhitLines)
      if (!this.place(line.length, line.unhit[random.below(line.unhit.length)], budget)) return false;
    return true;
  }

  private place(length: number, placement: PackedPlacement, budget: Budget): boolean {
    const { claimedIn, attempt, margin } = this;
    const { width } = this.placementIndex;
    const along = directionOf(placement) ? width : 1;
    const aside = margin * (width + 1 - along);
    const first = firstOf(placement);
    const end = first + length * along;
    budget.steps -= PICK_STEPS + (1 + 2 * margin) * (length + 2 * margin);
    for (let cell = first; cell < end; cell += along) if (claimedIn[cell] === attempt) return false;
    for (let cell = first - margin * along; cell < end + margin * along; cell += along) {
      claimedIn[cell - aside] = attempt;
      claimedIn[cell] = attempt;
      claimedIn[cell + aside] = attempt;
    }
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

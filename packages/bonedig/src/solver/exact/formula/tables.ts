// The formula's terms use four types of table. Many terms need the same one, so each is computed on first use, and
// cached under the indices of its lists until the next count.
import { type CoverageSums, gather, newCoverageSums, scatterAdd } from "./coverage-sums.ts";
import {
  type ListIndex,
  MAX_FORMULA_LINES,
  newPlacementValues,
  type PlacementList,
  type PlacementValues,
} from "./placement-list.ts";

// The first slot of each type.
const COVER = 0;
const OVERLAPS = COVER + MAX_FORMULA_LINES;
const PAIR_COVERAGE = OVERLAPS + MAX_FORMULA_LINES * MAX_FORMULA_LINES;
const LINKS = PAIR_COVERAGE + MAX_FORMULA_LINES * MAX_FORMULA_LINES;
const SLOTS = LINKS + MAX_FORMULA_LINES * MAX_FORMULA_LINES * MAX_FORMULA_LINES;

/** Memoized tables of how the placements of some lists overlap. Callers must not modify a returned table. */
export class OverlapTables {
  private readonly size: number;
  private readonly ones: PlacementValues;
  private readonly slots = new Array<Float64Array | undefined>(SLOTS).fill(undefined);
  /** The round in which each slot was last filled. Each reset starts a round, so nothing needs clearing. */
  private readonly filledIn = new Float64Array(SLOTS);
  private round = 0;
  private lists: PlacementList[] = [];

  constructor(size: number) {
    this.size = size;
    this.ones = newPlacementValues(size).fill(1);
  }

  /** Invalidates every table, and switches to these lists. */
  reset(lists: PlacementList[]): void {
    this.lists = lists;
    this.round++;
  }

  /** How many placements of `a` cover each cell and edge. */
  cover(a: ListIndex): CoverageSums {
    const slot = COVER + a;
    const sums = this.tableIn(slot);
    if (this.claim(slot)) scatterAdd(this.lists[a], this.ones, sums.fill(0));
    return sums;
  }

  /** For each placement of `a`, how many placements of `b` overlap it. */
  overlaps(a: ListIndex, b: ListIndex): PlacementValues {
    const slot = OVERLAPS + MAX_FORMULA_LINES * a + b;
    const totals = this.tableIn(slot);
    if (this.claim(slot)) gather(this.lists[a], this.cover(b), totals);
    return totals;
  }

  /** How many overlapping pairs of a `b` and a `c` cover each cell and edge, with either line. */
  pairCoverage(b: ListIndex, c: ListIndex): CoverageSums {
    const slot = PAIR_COVERAGE + MAX_FORMULA_LINES * b + c;
    const sums = this.tableIn(slot);
    if (this.claim(slot)) {
      const coverB = this.cover(b);
      const coverC = this.cover(c);
      // Scattering both lists counts a pair twice where both of its lines lie.
      for (let at = 0; at < sums.length; at++) sums[at] = -coverB[at] * coverC[at];
      scatterAdd(this.lists[b], this.overlaps(b, c), sums);
      scatterAdd(this.lists[c], this.overlaps(c, b), sums);
    }
    return sums;
  }

  /** For each placement of `a`, how many overlapping pairs of a `b` and a `c` it overlaps, in either line. */
  links(a: ListIndex, b: ListIndex, c: ListIndex): PlacementValues {
    const slot = LINKS + MAX_FORMULA_LINES * (MAX_FORMULA_LINES * a + b) + c;
    const totals = this.tableIn(slot);
    if (this.claim(slot)) gather(this.lists[a], this.pairCoverage(b, c), totals);
    return totals;
  }

  /** Returns a slot's memory, which is big enough for a table of any type. */
  private tableIn(slot: number): Float64Array {
    this.slots[slot] ??= newCoverageSums(this.size);
    return this.slots[slot];
  }

  /** Whether a slot is still to be filled in this round. If so, the caller must fill it. */
  private claim(slot: number): boolean {
    const isStale = this.filledIn[slot] !== this.round;
    this.filledIn[slot] = this.round;
    return isStale;
  }
}

// A cycle is four lines that overlap in a ring, with no cell common to any three: two run across and two run down,
// along the sides of a rectangle. Coverage sums cannot detect a cycle, so cycles are counted one rectangle at a time.
//
// A side of a rectangle is identified by the placement id of its first corner, and by its extent: the distance to its
// other corner.
import {
  ACROSS,
  type Direction,
  DOWN,
  placementAt,
  placementCount,
  strideOf,
} from "../../model/placement-id.ts";
import { type ListIndex, MAX_FORMULA_LINES, type PlacementList } from "./placement-list.ts";

/** For each side, at `spansFrom(size, extent) + placement`: how many placements of one list cover all of it. */
type Spans = Uint8Array;

/**
 * For each side of one extent, at its placement: the ways in which three other lines make a cycle with a line there.
 */
type CycleCounts = Float64Array;

/** Counts the cycles that four lines can make. It keeps scratch memory between counts, and no results. */
export class Cycles {
  private readonly size: number;
  /** The spans of each list. */
  private readonly spans: Spans[] = [];
  private readonly cyclesOfA: CycleCounts;
  private readonly cyclesOfB: CycleCounts;

  constructor(size: number) {
    this.size = size;
    this.cyclesOfA = new Float64Array(placementCount(size));
    this.cyclesOfB = new Float64Array(placementCount(size));
  }

  /** Adds to each placement's count the cycles that it is a side of. `lines` has the list of each line, in order. */
  add(lists: PlacementList[], lines: ListIndex[]): void {
    for (let list = 0; list < lists.length; list++) this.measure(lists[list], list);
    // Each pair of lines may face each other. A pair that equals an earlier one is credited along with it.
    for (let first = 0; first < MAX_FORMULA_LINES - 1; first++) {
      if (first > 0 && lines[first] === lines[first - 1]) continue;
      for (let second = first + 1; second < MAX_FORMULA_LINES; second++) {
        if (second > first + 1 && lines[second] === lines[second - 1]) continue;
        const third = first > 0 ? 0 : second > 1 ? 1 : 2;
        const fourth = 0 + 1 + 2 + 3 - first - second - third;
        this.addFacing(lists, lines[first], lines[second], lines[third], lines[fourth]);
      }
    }
  }

  /** Fills in a list's spans. */
  private measure({ length, count, placements }: PlacementList, list: ListIndex): void {
    const { size } = this;
    const needed = spansFrom(size, length);
    if (list === this.spans.length || this.spans[list].length < needed)
      this.spans[list] = new Uint8Array(needed);
    const spans = this.spans[list].fill(0, 0, needed);
    const perExtent = placementCount(size);
    for (let index = 0; index < count; index++) {
      const stride = strideOf(size, placements[index]);
      for (let extent = 1, first = placements[index]; extent < length; extent++, first += perExtent) {
        for (let bone = extent, side = first; bone < length; bone++, side += stride) spans[side]++;
      }
    }
  }

  /** The cycles in which `a` faces `b`, and `c` faces `d`, credited to `a` and `b`. */
  private addFacing(lists: PlacementList[], a: ListIndex, b: ListIndex, c: ListIndex, d: ListIndex): void {
    const { size, cyclesOfA, cyclesOfB } = this;
    const spansA = this.spans[a];
    const spansB = this.spans[b];
    const spansC = this.spans[c];
    const spansD = this.spans[d];
    const widths = Math.min(lists[a].length, lists[b].length);
    const heights = Math.min(lists[c].length, lists[d].length);
    for (let width = 1; width < widths; width++) {
      const ofWidth = spansFrom(size, width);
      cyclesOfA.fill(0);
      cyclesOfB.fill(0);
      // The names are for `a` and `b` running across, as top and bottom. Running down is the mirror image.
      for (let direction: Direction = ACROSS; direction <= DOWN; direction++) {
        const origin = placementAt(size, 0, direction);
        const crossing = placementAt(size, 0, direction === ACROSS ? DOWN : ACROSS);
        const along = strideOf(size, origin);
        const over = strideOf(size, crossing);
        for (let height = 1; height < heights; height++) {
          const topToLeft = spansFrom(size, height) + crossing - origin;
          for (let row = 0; row + height < size; row++) {
            for (let column = width, top = origin + row * over; column < size; column++, top += along) {
              const left = top + topToLeft;
              const right = left + width * along;
              const uprights = spansC[left] * spansD[right] + spansD[left] * spansC[right];
              if (uprights === 0) continue;
              const bottom = top + height * over;
              cyclesOfA[top] += uprights * spansB[ofWidth + bottom];
              cyclesOfA[bottom] += uprights * spansB[ofWidth + top];
              cyclesOfB[top] += uprights * spansA[ofWidth + bottom];
              cyclesOfB[bottom] += uprights * spansA[ofWidth + top];
            }
          }
        }
      }
      credit(lists[a], width, cyclesOfA, lists[b].copies - (a === b ? 1 : 0));
      if (a !== b) credit(lists[b], width, cyclesOfB, lists[a].copies);
    }
  }
}

/** Where the sides of one extent start in a list's spans. */
function spansFrom(size: number, extent: number): number {
  return (extent - 1) * placementCount(size);
}

/** Adds to each placement's count `times` the cycles on each side of this extent that it covers. */
function credit(list: PlacementList, extent: number, cycles: CycleCounts, times: number): void {
  const { size, length, count, placements, layoutCounts } = list;
  for (let index = 0; index < count; index++) {
    const stride = strideOf(size, placements[index]);
    let total = 0;
    for (let bone = extent, side = placements[index]; bone < length; bone++, side += stride)
      total += cycles[side];
    layoutCounts[index] += times * total;
  }
}

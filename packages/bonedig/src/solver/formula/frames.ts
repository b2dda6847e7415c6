// A frame is four lines that overlap in a ring, with no cell common to any three: two run across and two run down,
// like the frame of a picture. A sheet cannot see such a ring, so frames are counted one rectangle at a time.
//
// A side of a rectangle is named by the spot at its first corner, and by its extent: how many cells further on its
// other corner is.
import { ACROSS, type Direction, DOWN, spotAt, spotsIn, strideOf } from "../model/spot.ts";
import { type ListIndex, MOST_LINES, type SpotList } from "./spot-list.ts";

/** For each side, at `spansFrom(size, extent) + spot`: how many spots of one list cover all of it. */
type Spans = Uint8Array;

/** For each side of one extent, at its spot: the ways in which three other lines make a frame with a line there. */
type FrameCounts = Float64Array;

/** Counts the frames that four lines can make. It keeps scratch memory between counts, and no results. */
export class Frames {
  private readonly size: number;
  /** The spans of each list. */
  private readonly spans: Spans[] = [];
  private readonly framesOfA: FrameCounts;
  private readonly framesOfB: FrameCounts;

  constructor(size: number) {
    this.size = size;
    this.framesOfA = new Float64Array(spotsIn(size));
    this.framesOfB = new Float64Array(spotsIn(size));
  }

  /** Adds to each spot's ways the frames that it is a side of. `lines` names the list of each line, in order. */
  add(lists: SpotList[], lines: ListIndex[]): void {
    for (let list = 0; list < lists.length; list++) this.measure(lists[list], list);
    // Each pair of lines may face each other. A pair that equals an earlier one is credited along with it.
    for (let first = 0; first < MOST_LINES - 1; first++) {
      if (first > 0 && lines[first] === lines[first - 1]) continue;
      for (let second = first + 1; second < MOST_LINES; second++) {
        if (second > first + 1 && lines[second] === lines[second - 1]) continue;
        const third = first > 0 ? 0 : second > 1 ? 1 : 2;
        const fourth = 0 + 1 + 2 + 3 - first - second - third;
        this.addFacing(lists, lines[first], lines[second], lines[third], lines[fourth]);
      }
    }
  }

  /** Fills in a list's spans. */
  private measure({ length, count, spots }: SpotList, list: ListIndex): void {
    const { size } = this;
    const needed = spansFrom(size, length);
    if (list === this.spans.length || this.spans[list].length < needed)
      this.spans[list] = new Uint8Array(needed);
    const spans = this.spans[list].fill(0, 0, needed);
    const perExtent = spotsIn(size);
    for (let index = 0; index < count; index++) {
      const stride = strideOf(size, spots[index]);
      for (let extent = 1, first = spots[index]; extent < length; extent++, first += perExtent) {
        for (let bone = extent, side = first; bone < length; bone++, side += stride) spans[side]++;
      }
    }
  }

  /** The frames in which `a` faces `b`, and `c` faces `d`, credited to `a` and `b`. */
  private addFacing(lists: SpotList[], a: ListIndex, b: ListIndex, c: ListIndex, d: ListIndex): void {
    const { size, framesOfA, framesOfB } = this;
    const spansA = this.spans[a];
    const spansB = this.spans[b];
    const spansC = this.spans[c];
    const spansD = this.spans[d];
    const widths = Math.min(lists[a].length, lists[b].length);
    const heights = Math.min(lists[c].length, lists[d].length);
    for (let width = 1; width < widths; width++) {
      const ofWidth = spansFrom(size, width);
      framesOfA.fill(0);
      framesOfB.fill(0);
      // The names are for `a` and `b` running across, as top and bottom. Running down is the mirror image.
      for (let direction: Direction = ACROSS; direction <= DOWN; direction++) {
        const origin = spotAt(size, 0, direction);
        const crossing = spotAt(size, 0, direction === ACROSS ? DOWN : ACROSS);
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
              framesOfA[top] += uprights * spansB[ofWidth + bottom];
              framesOfA[bottom] += uprights * spansB[ofWidth + top];
              framesOfB[top] += uprights * spansA[ofWidth + bottom];
              framesOfB[bottom] += uprights * spansA[ofWidth + top];
            }
          }
        }
      }
      credit(lists[a], width, framesOfA, lists[b].copies - (a === b ? 1 : 0));
      if (a !== b) credit(lists[b], width, framesOfB, lists[a].copies);
    }
  }
}

/** Where the sides of one extent start in a list's spans. */
function spansFrom(size: number, extent: number): number {
  return (extent - 1) * spotsIn(size);
}

/** Adds to each spot's ways `times` the frames on each side of this extent that it covers. */
function credit(list: SpotList, extent: number, frames: FrameCounts, times: number): void {
  const { size, length, count, spots, ways } = list;
  for (let index = 0; index < count; index++) {
    const stride = strideOf(size, spots[index]);
    let total = 0;
    for (let bone = extent, side = spots[index]; bone < length; bone++, side += stride) total += frames[side];
    ways[index] += times * total;
  }
}

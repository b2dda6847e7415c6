// Four lines can overlap in a ring with no cell common to any three: two run across and two run down, like
// the frame of a picture. Cells and edges cannot see such a ring, so frames are counted one rectangle at a
// time, from tables of how many spots span each stretch of a row or column.
import type { Spots } from "./spots.ts";

/** Counts the frames that four lines can make. */
export class Frames {
  private readonly size: number;
  /** For each list, at `(reach - 1) * 2 * area + spot`: its spots that cover that spot's first cell and `reach` more. */
  private readonly spans: Uint8Array[] = [];
  private readonly first: Float64Array;
  private readonly second: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.first = new Float64Array(2 * size * size);
    this.second = new Float64Array(2 * size * size);
  }

  /** Adds to each spot's ways the frames that it is a side of. `lines` names the list of each line, in order. */
  add(lists: Spots[], lines: number[]): void {
    for (let list = 0; list < lists.length; list++) this.measure(lists[list], list);
    for (let one = 0; one < 3; one++) {
      if (one > 0 && lines[one] === lines[one - 1]) continue;
      for (let two = one + 1; two < 4; two++) {
        if (two > one + 1 && lines[two] === lines[two - 1]) continue;
        const three = one > 0 ? 0 : two > 1 ? 1 : 2;
        this.addFacing(lists, lines[one], lines[two], lines[three], lines[6 - one - two - three]);
      }
    }
  }

  private measure({ length, count, spots }: Spots, list: number): void {
    const { size } = this;
    const area = size * size;
    const needed = (length - 1) * 2 * area;
    if (list === this.spans.length || this.spans[list].length < needed)
      this.spans[list] = new Uint8Array(needed);
    const spans = this.spans[list].fill(0, 0, needed);
    for (let index = 0; index < count; index++) {
      const step = spots[index] < area ? 1 : size;
      for (let reach = 1, from = spots[index]; reach < length; reach++, from += 2 * area) {
        for (let bone = reach, at = from; bone < length; bone++, at += step) spans[at]++;
      }
    }
  }

  /** The frames in which `a` faces `b`, and `c` faces `d`, credited to `a` and `b`. */
  private addFacing(lists: Spots[], a: number, b: number, c: number, d: number): void {
    const { size, first, second } = this;
    const area = size * size;
    const spansA = this.spans[a];
    const spansB = this.spans[b];
    const spansC = this.spans[c];
    const spansD = this.spans[d];
    const widths = Math.min(lists[a].length, lists[b].length);
    const heights = Math.min(lists[c].length, lists[d].length);
    for (let width = 1; width < widths; width++) {
      const table = (width - 1) * 2 * area;
      first.fill(0);
      second.fill(0);
      for (let turn = 0; turn <= area; turn += area) {
        const along = turn ? size : 1;
        const over = turn ? 1 : size;
        for (let height = 1; height < heights; height++) {
          const toLeft = (height - 1) * 2 * area + area - 2 * turn;
          for (let lane = 0; lane + height < size; lane++) {
            for (let offset = width, top = turn + lane * over; offset < size; offset++, top += along) {
              const left = top + toLeft;
              const right = left + width * along;
              const sides = spansC[left] * spansD[right] + spansD[left] * spansC[right];
              if (sides === 0) continue;
              const bottom = top + height * over;
              first[top] += sides * spansB[table + bottom];
              first[bottom] += sides * spansB[table + top];
              second[top] += sides * spansA[table + bottom];
              second[bottom] += sides * spansA[table + top];
            }
          }
        }
      }
      this.credit(lists[a], width, first, lists[b].copies - (a === b ? 1 : 0));
      if (a !== b) this.credit(lists[b], width, second, lists[a].copies);
    }
  }

  private credit(
    { length, count, spots, ways }: Spots,
    width: number,
    frames: Float64Array,
    times: number,
  ): void {
    const { size } = this;
    for (let index = 0; index < count; index++) {
      const step = spots[index] < size * size ? 1 : size;
      let total = 0;
      for (let bone = width, at = spots[index]; bone < length; bone++, at += step) total += frames[at];
      ways[index] += times * total;
    }
  }
}

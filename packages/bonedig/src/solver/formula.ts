// Counts the layouts of two, three or four lines without listing them, by inclusion and exclusion over which
// pairs overlap. Straight lines that overlap in pairs all share a cell, so every pattern of overlaps comes
// down to products of sheets. The one exception is a ring of four: rings with a shortcut cancel against other
// patterns, and the rest are frames.
//
// The count for one spot is at most a small multiple of the choices for the three other lines, 20,000 cubed.
// That is far below 2^53, so nothing is rounded while terms cancel, and a count of 0 is a true 0.
import { Frames } from "./frames.ts";
import type { Spots } from "./spots.ts";

export const MOST_LINES = 4;

// Each table is worked out once a count, and kept on a shelf under the numbers of the lists that it is for.
const COVER = 0;
const OVERLAPS = 4;
const PAIR_SHEET = 20;
const LINKS = 36;
const SHELVES = 100;

/** The steps that {@link Formula.count} takes. */
export function stepsFor(size: number, lists: Spots[], lines: number): number {
  let visits = 0;
  let stretches = 0;
  for (const { length, count } of lists) {
    visits += count * length;
    stretches += count * length * length;
  }
  if (lines === 2) return 5 * visits + size * size;
  if (lines === 3) return 12 * visits + 12 * size * size;
  const lengths = lists.flatMap(({ length, copies }) => new Array<number>(copies).fill(length));
  const [shortest, second, third] = lengths.sort((a, b) => a - b);
  return (
    30 * visits + 2 * stretches + size * size * (60 + 8 * (shortest - 1) * (2 * second + third) + 4 * third)
  );
}

/** Counts layouts on yards of one size. It keeps working space between counts, and no results. */
export class Formula {
  private readonly area: number;
  private readonly frames: Frames;
  private readonly ones: Float64Array;
  private readonly sheet: Float64Array;
  private readonly weights: Float64Array;
  private readonly shelves = new Array<Float64Array | undefined>(SHELVES).fill(undefined);
  /** The count in which each shelf was last filled. */
  private readonly filled = new Float64Array(SHELVES);
  private counts = 0;
  private lists: Spots[] = [];

  constructor(size: number) {
    this.area = size * size;
    this.frames = new Frames(size);
    this.ones = new Float64Array(2 * this.area).fill(1);
    this.weights = new Float64Array(2 * this.area);
    this.sheet = new Float64Array(3 * this.area);
  }

  /** The number of ways to lay every list's lines on its spots with no overlap. Fills in each list's `ways`. */
  count(lists: Spots[]): number {
    this.lists = lists;
    this.counts++;
    const lines: number[] = [];
    let swaps = 1;
    for (let list = 0; list < lists.length; list++) {
      for (let copy = 1; copy <= lists[list].copies; copy++) {
        lines.push(list);
        swaps *= copy;
      }
    }
    for (let line = 0; line < lines.length; line += lists[lines[line]].copies) {
      const a = lines[line];
      const b = lines[line > 0 ? 0 : 1];
      if (lines.length === 2) this.withOne(a, b);
      else if (lines.length === 3) this.withTwo(a, b, lines[line > 1 ? 1 : 2], lists[a].ways, 1);
      else this.withThree(a, b, lines[line > 1 ? 1 : 2], lines[line > 2 ? 2 : 3]);
    }
    if (lines.length === MOST_LINES) this.frames.add(lists, lines);
    // So far equal lines have been told apart.
    for (const { count, copies, ways } of lists) {
      if (swaps > copies) for (let index = 0; index < count; index++) ways[index] /= swaps / copies;
    }
    return sum(lists[0].ways, lists[0].count) / lists[0].copies;
  }

  /** For each spot of `a`, the spots of `b` that are clear of it. */
  private withOne(a: number, b: number): void {
    const { count, ways } = this.lists[a];
    const all = this.lists[b].count;
    const overlaps = this.overlaps(a, b);
    for (let index = 0; index < count; index++) ways[index] = all - overlaps[index];
  }

  /** For each spot of `a`, `times` the layouts of `b` and `c` that are clear of it. */
  private withTwo(a: number, b: number, c: number, ways: Float64Array, times: number): void {
    const { count } = this.lists[a];
    const allB = this.lists[b].count;
    const allC = this.lists[c].count;
    const onB = this.overlaps(a, b);
    const onC = this.overlaps(a, c);
    const links = this.links(a, b, c);
    const clashes = sum(this.overlaps(b, c), allB);
    for (let index = 0; index < count; index++) {
      ways[index] = times * ((allB - onB[index]) * (allC - onC[index]) - clashes + links[index]);
    }
  }

  /** For each spot of `a`, the layouts of `b`, `c` and `d` that are clear of it, all but the term for frames. */
  private withThree(a: number, b: number, c: number, d: number): void {
    const { lists, sheet, weights } = this;
    const [allB, allC, allD] = [lists[b].count, lists[c].count, lists[d].count];
    const [coverB, coverC, coverD] = [this.cover(b), this.cover(c), this.cover(d)];
    const [pairCD, pairBD, pairBC] = [this.pairSheet(c, d), this.pairSheet(b, d), this.pairSheet(b, c)];
    // The patterns in which the spot overlaps two lines at one cell, or all three.
    for (let at = 0; at < sheet.length; at++) {
      const onB = coverB[at];
      const onC = coverC[at];
      const onD = coverD[at];
      sheet[at] =
        onB * (pairCD[at] - allD * onC) +
        onC * (pairBD[at] - allB * onD) +
        onD * (pairBC[at] - allC * onB + onB * onC);
    }
    // Those in which it overlaps one line of a proper layout of three. Equal lines are spread together.
    this.withTwo(b, c, d, weights, b === d ? -3 : b === c ? -2 : -1);
    const layouts = sum(weights, allB) / (b === d ? -3 : b === c ? -2 : -1);
    lists[b].spread(weights, sheet);
    if (c !== b) {
      this.withTwo(c, b, d, weights, c === d ? -2 : -1);
      lists[c].spread(weights, sheet);
    }
    if (d !== c) {
      this.withTwo(d, b, c, weights, -1);
      lists[d].spread(weights, sheet);
    }
    const { count, ways } = lists[a];
    lists[a].gather(sheet, ways);
    // Those in which it overlaps lines each in its own place.
    const [overB, overC, overD] = [this.overlaps(a, b), this.overlaps(a, c), this.overlaps(a, d)];
    const [linksCD, linksBD, linksBC] = [this.links(a, c, d), this.links(a, b, d), this.links(a, b, c)];
    for (let index = 0; index < count; index++) {
      const onB = overB[index];
      const onC = overC[index];
      const onD = overD[index];
      ways[index] +=
        layouts +
        onB * (allD * onC - linksCD[index]) +
        onC * (allB * onD - linksBD[index]) +
        onD * (allC * onB - linksBC[index] - onB * onC);
    }
  }

  /** How many spots of `a` cover each cell and edge. */
  private cover(a: number): Float64Array {
    const sheet = this.shelf(COVER + a);
    if (this.isStale(COVER + a)) this.lists[a].spread(this.ones, sheet.fill(0));
    return sheet;
  }

  /** For each spot of `a`, how many spots of `b` overlap it. */
  private overlaps(a: number, b: number): Float64Array {
    const shelf = OVERLAPS + 4 * a + b;
    const totals = this.shelf(shelf);
    if (this.isStale(shelf)) this.lists[a].gather(this.cover(b), totals);
    return totals;
  }

  /** How many overlapping pairs of a `b` and a `c` cover each cell and edge, with either line. */
  private pairSheet(b: number, c: number): Float64Array {
    const shelf = PAIR_SHEET + 4 * b + c;
    const sheet = this.shelf(shelf);
    if (this.isStale(shelf)) {
      const coverB = this.cover(b);
      const coverC = this.cover(c);
      for (let at = 0; at < sheet.length; at++) sheet[at] = -coverB[at] * coverC[at];
      this.lists[b].spread(this.overlaps(b, c), sheet);
      this.lists[c].spread(this.overlaps(c, b), sheet);
    }
    return sheet;
  }

  /** For each spot of `a`, how many overlapping pairs of a `b` and a `c` it touches. */
  private links(a: number, b: number, c: number): Float64Array {
    const shelf = LINKS + 16 * a + 4 * b + c;
    const totals = this.shelf(shelf);
    if (this.isStale(shelf)) this.lists[a].gather(this.pairSheet(b, c), totals);
    return totals;
  }

  private shelf(shelf: number): Float64Array {
    this.shelves[shelf] ??= new Float64Array(3 * this.area);
    return this.shelves[shelf];
  }

  /** Whether a shelf still has to be filled in this count. Asking promises to fill it. */
  private isStale(shelf: number): boolean {
    const stale = this.filled[shelf] !== this.counts;
    this.filled[shelf] = this.counts;
    return stale;
  }
}

function sum(values: Float64Array, count: number): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += values[index];
  return total;
}

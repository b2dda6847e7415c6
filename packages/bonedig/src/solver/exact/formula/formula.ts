// Counts the layouts of two, three or four lines without enumerating them, by inclusion-exclusion over which pairs
// overlap. Straight lines that overlap pairwise all share a cell, so every pattern of overlaps reduces to products of
// coverage sums. The one exception is a ring of four: rings with a chord cancel against other patterns, and the rest
// are counted in cycles.ts.
//
// The count for one placement is at most a small multiple of the choices for the three other lines, 20,000 cubed. That
// is far below 2^53, so nothing is rounded while terms cancel, and a count of 0 is a true 0.

import { type CoverageSums, gather, newCoverageSums, scatterAdd } from "./coverage-sums.ts";
import { Cycles } from "./cycles.ts";
import {
  type ListIndex,
  MAX_FORMULA_LINES,
  newPlacementValues,
  type PlacementList,
  type PlacementValues,
} from "./placement-list.ts";
import { OverlapTables } from "./tables.ts";

/** Counts layouts on yards of one size. It keeps scratch memory between counts, and no results. */
export class Formula {
  private readonly tables: OverlapTables;
  private readonly cycles: Cycles;
  private readonly sums: CoverageSums;
  private readonly weights: PlacementValues;
  private lists: PlacementList[] = [];

  constructor(size: number) {
    this.tables = new OverlapTables(size);
    this.cycles = new Cycles(size);
    this.sums = newCoverageSums(size);
    this.weights = newPlacementValues(size);
  }

  /**
   * Returns the number of ways to place every list's lines with no overlap, and fills in each list's `layoutCounts`.
   */
  count(lists: PlacementList[]): number {
    this.lists = lists;
    this.tables.reset(lists);
    const lines: ListIndex[] = [];
    let swaps = 1;
    for (let list = 0; list < lists.length; list++) {
      for (let copy = 1; copy <= lists[list].copies; copy++) {
        lines.push(list);
        swaps *= copy;
      }
    }
    // One line of each list takes its turn as `a`, and the other lines are `b`, `c` and `d`, in their order.
    for (let line = 0; line < lines.length; line += lists[lines[line]].copies) {
      const a = lines[line];
      const b = lines[line > 0 ? 0 : 1];
      if (lines.length === 2) this.withOne(a, b);
      else if (lines.length === 3) this.withTwo(a, b, lines[line > 1 ? 1 : 2], lists[a].layoutCounts, 1);
      else this.withThree(a, b, lines[line > 1 ? 1 : 2], lines[line > 2 ? 2 : 3]);
    }
    if (lines.length === MAX_FORMULA_LINES) this.cycles.add(lists, lines);
    // So far equal lines have been told apart, which counts each layout once for every way to swap them.
    for (const { count, copies, layoutCounts } of lists) {
      if (swaps > copies) for (let index = 0; index < count; index++) layoutCounts[index] /= swaps / copies;
    }
    return sum(lists[0].layoutCounts, lists[0].count) / lists[0].copies;
  }

  /** For each placement of `a`, the placements of `b` that are clear of it. */
  private withOne(a: ListIndex, b: ListIndex): void {
    const { count, layoutCounts } = this.lists[a];
    const all = this.lists[b].count;
    const overlaps = this.tables.overlaps(a, b);
    for (let index = 0; index < count; index++) layoutCounts[index] = all - overlaps[index];
  }

  /** For each placement of `a`, `times` the layouts of `b` and `c` that are clear of it. */
  private withTwo(
    a: ListIndex,
    b: ListIndex,
    c: ListIndex,
    layoutCounts: PlacementValues,
    times: number,
  ): void {
    const { tables } = this;
    const { count } = this.lists[a];
    const allB = this.lists[b].count;
    const allC = this.lists[c].count;
    const onB = tables.overlaps(a, b);
    const onC = tables.overlaps(a, c);
    const links = tables.links(a, b, c);
    // From all pairs that miss the placement, take the pairs that overlap each other and miss it too.
    const clashes = sum(tables.overlaps(b, c), allB);
    for (let index = 0; index < count; index++) {
      layoutCounts[index] = times * ((allB - onB[index]) * (allC - onC[index]) - clashes + links[index]);
    }
  }

  /** For each placement of `a`, the layouts of `b`, `c` and `d` that are clear of it, all but the term for cycles. */
  private withThree(a: ListIndex, b: ListIndex, c: ListIndex, d: ListIndex): void {
    const { lists, tables, sums, weights } = this;
    const [allB, allC, allD] = [lists[b].count, lists[c].count, lists[d].count];
    const [coverB, coverC, coverD] = [tables.cover(b), tables.cover(c), tables.cover(d)];
    const [pairCD, pairBD, pairBC] = [
      tables.pairCoverage(c, d),
      tables.pairCoverage(b, d),
      tables.pairCoverage(b, c),
    ];
    // The patterns in which the placement overlaps two lines at one cell, or all three.
    for (let at = 0; at < sums.length; at++) {
      const onB = coverB[at];
      const onC = coverC[at];
      const onD = coverD[at];
      sums[at] =
        onB * (pairCD[at] - allD * onC) +
        onC * (pairBD[at] - allB * onD) +
        onD * (pairBC[at] - allC * onB + onB * onC);
    }
    // Those in which it overlaps one line of a proper layout of three. Equal lines are scattered together.
    const copiesOfB = b === d ? 3 : b === c ? 2 : 1;
    this.withTwo(b, c, d, weights, -copiesOfB);
    const layouts = sum(weights, allB) / -copiesOfB;
    scatterAdd(lists[b], weights, sums);
    if (c !== b) {
      this.withTwo(c, b, d, weights, c === d ? -2 : -1);
      scatterAdd(lists[c], weights, sums);
    }
    if (d !== c) {
      this.withTwo(d, b, c, weights, -1);
      scatterAdd(lists[d], weights, sums);
    }
    const { count, layoutCounts } = lists[a];
    gather(lists[a], sums, layoutCounts);
    // Those in which it overlaps lines each in its own place.
    const [overB, overC, overD] = [tables.overlaps(a, b), tables.overlaps(a, c), tables.overlaps(a, d)];
    const [linksCD, linksBD, linksBC] = [tables.links(a, c, d), tables.links(a, b, d), tables.links(a, b, c)];
    for (let index = 0; index < count; index++) {
      const onB = overB[index];
      const onC = overC[index];
      const onD = overD[index];
      layoutCounts[index] +=
        layouts +
        onB * (allD * onC - linksCD[index]) +
        onC * (allB * onD - linksBD[index]) +
        onD * (allC * onB - linksBC[index] - onB * onC);
    }
  }
}

function sum(values: PlacementValues, count: number): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += values[index];
  return total;
}

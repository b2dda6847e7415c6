// Sequential importance sampling, for small yards. Each layout is drawn independently: the lines over the hits come
// from the cover table, and each unhit line then takes a random free placement. The layout is weighted by the number of
// choices that it had, which corrects the bias towards tight layouts. With many lines a few weights would dominate the
// rest, so big yards use Markov chains instead.

import { type CoverNode, pickCover } from "../model/covers.ts";
import { firstOf, type PlacementIndex, stepOf } from "../model/placement-index.ts";
import type { Sampler } from "./batch-means.ts";
import type { Bitboard } from "./bitboard.ts";
import type { FastGenerator } from "./fast-generator.ts";

const COVER_STEPS = 200;
const UNHIT_STEPS = 600;

/** What all the batches for one position share. */
export interface ImportanceContext {
  placementIndex: PlacementIndex;
  bitboard: Bitboard;
  root: CoverNode;
  generator: FastGenerator;
}

/** One batch of importance samples. */
export class ImportanceSampler implements Sampler {
  private readonly context: ImportanceContext;
  /** The placement and the length of each line of the current layout. */
  private readonly placements: Int32Array;
  private readonly lengths: Int32Array;
  /** For each cell, the weight of the layouts that cover it. */
  private readonly covered: Float64Array;
  private total = 0;
  private totalOfSquares = 0;
  private steps = 0;

  constructor(context: ImportanceContext) {
    this.context = context;
    this.placements = new Int32Array(context.placementIndex.lines.length);
    this.lengths = this.placements.slice();
    this.covered = new Float64Array(context.placementIndex.hitAt.length);
  }

  /** The effective sample size: how many uniform samples the weighted ones are equivalent to. */
  get effectiveSize(): number {
    return this.total && (this.total * this.total) / this.totalOfSquares;
  }

  run(rounds: number): number {
    this.steps = 0;
    for (let round = 0; round < rounds; round++) this.draw();
    return this.steps;
  }

  readFrequencies(frequencies: Float64Array): void {
    for (let cell = 0; cell < frequencies.length; cell++) frequencies[cell] = this.covered[cell] / this.total;
  }

  private draw(): void {
    const { placements, lengths, covered } = this;
    const { placementIndex, bitboard, generator } = this.context;
    bitboard.clear();
    let placed = 0;
    let node = this.context.root;
    while (node.covers.length > 0) {
      const { line, placement, rest } = pickCover(node, generator.fraction());
      this.steps += COVER_STEPS;
      if (!bitboard.place(placement, line.length)) return;
      placements[placed] = placement;
      lengths[placed++] = line.length;
      node = rest;
    }
    let weight = 1;
    for (const { length, unhit } of node.unhitLines) {
      this.steps += UNHIT_STEPS;
      const count = bitboard.count(length);
      if (count === 0) return;
      // The cover table assumed that all of this line's unhit placements were free.
      weight *= count / unhit.length;
      placements[placed] = bitboard.placementAt(generator.below(count));
      bitboard.place(placements[placed], length);
      lengths[placed++] = length;
    }
    this.total += weight;
    this.totalOfSquares += weight * weight;
    for (let line = 0; line < placed; line++) {
      const step = stepOf(placementIndex, placements[line]);
      let cell: number = firstOf(placements[line]);
      for (let left = lengths[line]; left > 0; left--, cell += step) covered[cell] += weight;
    }
  }
}

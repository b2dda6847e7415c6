// Importance sampling, for small yards. Each layout is drawn afresh: a cover first, and then each loose line on one of
// the berths that are still open. It is weighed by how many it had to choose from, which makes up for the draw's
// leaning to tight layouts. With many lines a few weights would swamp the rest, so big yards are left to the chains.
import { type Atlas, firstOf, stepOf } from "./atlas.ts";
import type { BitYard } from "./bit-yard.ts";
import type { Covers, Fork } from "./covers.ts";
import type { Dice } from "./dice.ts";
import type { Sampler } from "./poll.ts";

const COVER_STEPS = 200;
const LOOSE_STEPS = 600;

/** What all the batches of draws on one site share. */
export interface Table {
  atlas: Atlas;
  yard: BitYard;
  covers: Covers;
  root: Fork;
  dice: Dice;
}

/** One batch of draws. */
export class Draws implements Sampler {
  private readonly table: Table;
  /** The berth and the length of each line of the layout in hand. */
  private readonly berths: Int32Array;
  private readonly lengths: Int32Array;
  /** For each square, the weight of the layouts that cover it. */
  private readonly covered: Float64Array;
  private total = 0;
  private totalOfSquares = 0;
  private steps = 0;

  constructor(table: Table) {
    this.table = table;
    this.berths = new Int32Array(table.atlas.lines.length);
    this.lengths = this.berths.slice();
    this.covered = new Float64Array(table.atlas.findAt.length);
  }

  /** How many evenly drawn layouts the weighed ones are worth. */
  get worth(): number {
    return this.total && (this.total * this.total) / this.totalOfSquares;
  }

  run(rounds: number): number {
    this.steps = 0;
    for (let round = 0; round < rounds; round++) this.draw();
    return this.steps;
  }

  readShares(shares: Float64Array): void {
    for (let square = 0; square < shares.length; square++) shares[square] = this.covered[square] / this.total;
  }

  private draw(): void {
    const { berths, lengths, covered } = this;
    const { atlas, yard, covers, dice } = this.table;
    yard.clear();
    let laid = 0;
    let fork = this.table.root;
    while (fork.branches.length > 0) {
      const { branches } = fork;
      const drawn = dice.fraction() * branches[branches.length - 1].upTo;
      let index = 0;
      while (branches[index].upTo <= drawn) index++;
      const branch = branches[index];
      this.steps += COVER_STEPS;
      if (!yard.lay(branch.berth, branch.berths.length)) return;
      berths[laid] = branch.berth;
      lengths[laid++] = branch.berths.length;
      fork = covers.follow(branch);
    }
    let weight = 1;
    for (const { length, loose } of fork.left) {
      this.steps += LOOSE_STEPS;
      const count = yard.count(length);
      if (count === 0) return;
      // The cover was drawn as if the line had all of its loose berths.
      weight *= count / loose.length;
      berths[laid] = yard.berthAt(dice.below(count));
      yard.lay(berths[laid], length);
      lengths[laid++] = length;
    }
    this.total += weight;
    this.totalOfSquares += weight * weight;
    for (let line = 0; line < laid; line++) {
      const step = stepOf(atlas, berths[line]);
      let square: number = firstOf(berths[line]);
      for (let left = lengths[line]; left > 0; left--, square += step) covered[square] += weight;
    }
  }
}

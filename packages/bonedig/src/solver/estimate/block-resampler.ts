// Block resampling removes a few lines around a hit (the block), and places them again, covering the hits first. The
// change is accepted by the ratio of the reverse and forward proposal probabilities, as in configurational-bias Monte
// Carlo.
import { firstOf, type HitIndex, hitsOf, type PlacementIndex, stepOf } from "../model/placement-index.ts";
import { CELL_STEPS, type ChainState, NONE } from "./chain-state.ts";
import type { FastGenerator } from "./fast-generator.ts";

/** The number of lines in a block is drawn uniformly from this list. */
const BLOCK_SIZES = [1, 2, 2, 2, 2, 3, 3, 4];
/** A proposal favours a placement by this factor for each hit that it covers. This affects only the mixing speed. */
const HIT_BIAS = 4;
const BIAS_BY_HITS = /* @__PURE__ */ Float64Array.from({ length: 128 }, (_, hits) =>
  Number(BigInt(HIT_BIAS) ** BigInt(hits)),
);

const STEPS_PER_LINE = 700;

/** The move that changes which lines cover the found bones, and how. */
export class BlockResampler {
  /** The steps that the last attempt took. */
  steps = 0;
  private readonly placementIndex: PlacementIndex;
  private readonly state: ChainState;
  private readonly generator: FastGenerator;
  /** The lines that the last attempt removed. The first `blockSize` entries are in use. */
  readonly block = new Int32Array(Math.max(...BLOCK_SIZES));
  blockSize = 0;
  /** Where each line of the block lay before the attempt. */
  readonly before = new Int32Array(this.block.length);
  private readonly after = new Int32Array(this.block.length);
  /** The hits that were under the block. */
  private readonly exposed: Int32Array;
  private exposedCount = 0;
  /** The ways to cover one hit, each as a member of the block and a placement. */
  private readonly choices: Int32Array;
  private readonly weights: Float64Array;

  constructor(state: ChainState, generator: FastGenerator) {
    const { placementIndex } = state;
    this.placementIndex = placementIndex;
    this.state = state;
    this.generator = generator;
    const most = this.block.length * placementIndex.lines[0].length;
    this.exposed = new Int32Array(most);
    this.choices = new Int32Array(4 * most);
    this.weights = new Float64Array(2 * most);
  }

  /** Proposes one move, and returns whether the state changed. */
  attempt(): boolean {
    const { state, generator, before, after } = this;
    const { found, collinear, lines } = this.placementIndex;
    const hit = generator.below(found.length);
    const size = Math.min(lines.length, BLOCK_SIZES[generator.below(BLOCK_SIZES.length)]);
    const partner = size > 1 ? collinear[hit][generator.below(collinear[hit].length)] : hit;
    const wasShared = this.pickBlock(hit, partner, size);
    this.steps = STEPS_PER_LINE * size;

    this.removeBlock();
    const forward = this.placeBlock(after, before, false);
    const isShared = state.owners[found[hit]] === state.owners[found[partner]];
    let isSame = forward > 0;
    for (let member = 0; member < size; member++) isSame &&= before[member] === after[member];
    if (isSame) return false;
    this.removeBlock();
    if (forward === 0) {
      this.putBlock(before);
      return false;
    }
    let reverse = this.placeBlock(before, after, true);
    // If one line covers both hits, one more member was drawn at random, which made this block less likely.
    if (isShared !== wasShared)
      reverse *= isShared ? (size - 1) / (lines.length - 1) : (lines.length - 1) / (size - 1);
    if (generator.fraction() * forward >= reverse) return false;
    this.removeBlock();
    this.putBlock(after);
    return true;
  }

  /** Picks the lines on two hits and random others, and lists their hits. Returns whether one line covers both hits. */
  private pickBlock(hit: HitIndex, partner: HitIndex, size: number): boolean {
    const { placementIndex, block, exposed } = this;
    const { owners, placements } = this.state;
    const first = owners[placementIndex.found[hit]];
    const second = owners[placementIndex.found[partner]];
    block[0] = first;
    block[1] = second;
    for (let picked = first === second ? 1 : 2; picked < size; ) {
      block[picked] = this.generator.below(placements.length);
      let twin = 0;
      while (block[twin] !== block[picked]) twin++;
      if (twin === picked) picked++;
    }
    let count = 0;
    for (let member = 0; member < size; member++) {
      const placement = placements[block[member]];
      this.before[member] = placement;
      const step = stepOf(placementIndex, placement);
      for (
        let cell: number = firstOf(placement), end = count + hitsOf(placement);
        count < end;
        cell += step
      ) {
        if (placementIndex.hitAt[cell] >= 0) exposed[count++] = placementIndex.hitAt[cell];
      }
    }
    this.blockSize = size;
    this.exposedCount = count;
    return first === second;
  }

  private removeBlock(): void {
    for (let member = 0; member < this.blockSize; member++) this.state.remove(this.block[member]);
  }

  private putBlock(placements: Int32Array): void {
    for (let member = 0; member < this.blockSize; member++)
      this.state.place(this.block[member], placements[member]);
  }

  /**
   * Places the removed block, whose earlier placements are `from`, and writes the new placements to `to`. Returns the
   * probability of those choices, or 0 at a dead end. With `retrace` it follows the choices already in `to`, to compute
   * their probability.
   */
  private placeBlock(to: Int32Array, from: Int32Array, retrace: boolean): number {
    const { state, generator, block, blockSize, choices, weights } = this;
    const { lines, found } = this.placementIndex;
    let chance = 1;
    let room = 0;
    for (let member = 0; member < blockSize; member++) room += lines[block[member]].length;
    for (let uncovered = this.exposedCount; uncovered > 0; ) {
      let hit = found.length;
      for (let index = 0; index < this.exposedCount; index++) {
        if (this.exposed[index] < hit && state.owners[found[this.exposed[index]]] === NONE)
          hit = this.exposed[index];
      }
      let count = 0;
      let total = 0;
      let chosen = 0;
      for (let member = 0; member < blockSize; member++) {
        const line = block[member];
        if (state.placements[line] !== NONE) continue;
        const { through, unhit, length } = lines[line];
        const placements = through(hit);
        this.steps += placements.length * (30 + CELL_STEPS * length);
        for (let index = 0; index < placements.length; index++) {
          const placement = placements[index];
          const hits = hitsOf(placement);
          if (hits > uncovered || uncovered - hits > room - length || !state.fits(line, placement)) continue;
          if (retrace && placement === to[member]) chosen = count;
          choices[2 * count] = member;
          choices[2 * count + 1] = placement;
          weights[count] = BIAS_BY_HITS[hits] / (unhit.length + 1);
          total += weights[count++];
        }
      }
      if (count === 0) return 0;
      if (!retrace) {
        let drawn = generator.fraction() * total;
        while (chosen < count - 1 && drawn >= weights[chosen]) drawn -= weights[chosen++];
      }
      const member = choices[2 * chosen];
      to[member] = choices[2 * chosen + 1];
      state.place(block[member], to[member]);
      chance *= weights[chosen] / total;
      uncovered -= hitsOf(to[member]);
      room -= lines[block[member]].length;
    }
    for (let member = 0; member < blockSize; member++) {
      const line = block[member];
      if (state.placements[line] !== NONE) continue;
      const { unhit } = lines[line];
      // A line that was unhit, and still is, stays where it was.
      if (hitsOf(from[member]) === 0) to[member] = from[member];
      else {
        if (unhit.length === 0) return 0;
        if (!retrace) to[member] = unhit[generator.below(unhit.length)];
        chance /= unhit.length;
      }
      if (!state.fits(line, to[member])) return 0;
      state.place(line, to[member]);
    }
    return chance;
  }
}

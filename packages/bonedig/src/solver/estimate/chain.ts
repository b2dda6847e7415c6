// A Metropolis-Hastings chain whose stationary distribution is uniform over the layouts that fit. It has two moves:
// block resampling, and relocating an unhit line to a random placement that covers no hit.
import {
  firstOf,
  hitsOf,
  type PackedPlacement,
  type PlacementIndex,
  stepOf,
} from "../model/placement-index.ts";
import type { Sampler } from "./batch-means.ts";
import { BlockResampler } from "./block-resampler.ts";
import { CELL_STEPS, ChainState, NONE } from "./chain-state.ts";
import type { FastGenerator } from "./fast-generator.ts";

const RELOCATE_STEPS = 100;

/** One Markov chain, and its counts of how long each cell was covered. */
export class Chain implements Sampler {
  readonly state: ChainState;
  private readonly placementIndex: PlacementIndex;
  private readonly generator: FastGenerator;
  private readonly resampler: BlockResampler;
  /** The rounds since the counts were reset. */
  private clock = 0;
  /** The round up to which each line has been counted. Counts are added lazily, when a line moves. */
  private readonly since: Float64Array;
  /** For each padded cell, the rounds during which it was covered. */
  private readonly coveredRounds: Float64Array;
  private steps = 0;

  constructor(placementIndex: PlacementIndex, generator: FastGenerator) {
    this.placementIndex = placementIndex;
    this.generator = generator;
    this.state = new ChainState(placementIndex);
    this.since = new Float64Array(placementIndex.lines.length);
    this.coveredRounds = new Float64Array(placementIndex.hitAt.length);
    this.resampler = new BlockResampler(this.state, generator);
  }

  /** Runs this many rounds, and returns the steps that they took. The state must be a complete layout. */
  run(rounds: number): number {
    const { lines, found } = this.placementIndex;
    const resamples = Math.min(found.length, lines.length);
    this.steps = 0;
    for (let round = 0; round < rounds; round++) {
      this.clock++;
      for (let line = 0; line < lines.length; line++) this.relocate(line);
      for (let move = 0; move < resamples; move++) this.resampleBlock();
    }
    return this.steps;
  }

  /** Discards the counts of the burn-in, which still depend on the first layout. */
  resetCounts(): void {
    this.clock = 0;
    this.since.fill(0);
    this.coveredRounds.fill(0);
  }

  /** Counts the current state for one more round. */
  countRound(): void {
    this.clock++;
  }

  /** Writes the fraction of the rounds in which each padded cell was covered. */
  readFrequencies(frequencies: Float64Array): void {
    for (const [line, placement] of this.state.placements.entries())
      if (placement !== NONE) this.record(line, placement);
    for (let cell = 0; cell < frequencies.length; cell++)
      frequencies[cell] = this.coveredRounds[cell] / this.clock;
  }

  private record(line: number, placement: PackedPlacement): void {
    const { placementIndex, coveredRounds } = this;
    const time = this.clock - this.since[line];
    this.since[line] = this.clock;
    const step = stepOf(placementIndex, placement);
    let cell: number = firstOf(placement);
    for (let left = placementIndex.lines[line].length; left > 0; left--, cell += step)
      coveredRounds[cell] += time;
  }

  private relocate(line: number): void {
    const { state } = this;
    const old = state.placements[line];
    if (hitsOf(old) > 0) return;
    const { unhit, length } = this.placementIndex.lines[line];
    const placement = unhit[this.generator.below(unhit.length)];
    this.steps += RELOCATE_STEPS + CELL_STEPS * length;
    if (!state.fits(line, placement)) return;
    this.steps += 3 * CELL_STEPS * length;
    this.record(line, old);
    state.remove(line);
    state.place(line, placement);
  }

  private resampleBlock(): void {
    const { resampler } = this;
    if (resampler.attempt()) {
      for (let member = 0; member < resampler.blockSize; member++)
        this.record(resampler.block[member], resampler.before[member]);
    }
    this.steps += resampler.steps;
  }
}

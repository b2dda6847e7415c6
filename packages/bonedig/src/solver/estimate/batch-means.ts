// The samplers work apart, so how far they disagree shows how far their mean may be off. That holds even for chains
// that are each stuck in a corner of their own, which one chain's ups and downs would never show.

/** The chance that some square is further off than the stated error. */
const SIGNIFICANCE = 0.05;

/** A batch of draws, or a chain. */
export interface Sampler {
  /** Samples for so many rounds, and returns the steps that they took. */
  run(rounds: number): number;
  /** Writes the share of its layouts in which each square was covered. */
  readFrequencies(frequencies: Float64Array): void;
}

/** What the samplers say together. */
export interface BatchMeans {
  /** For each square, the mean share of the time that it was covered. */
  frequencies: Float64Array;
  /** No share is further than this from the truth, at 95%. */
  error: number;
}

/** Sums up samplers that have all run for as long. */
export function batchMeans(samplers: Sampler[], cellCount: number): BatchMeans {
  const frequencies = new Float64Array(cellCount);
  const deviations = new Float64Array(cellCount);
  const own = new Float64Array(cellCount);
  for (const [index, sampler] of samplers.entries()) {
    sampler.readFrequencies(own);
    for (let cell = 0; cell < cellCount; cell++) {
      const gap = own[cell] - frequencies[cell];
      frequencies[cell] += gap / (index + 1);
      deviations[cell] += gap * (own[cell] - frequencies[cell]);
    }
  }
  let [low, high] = [0, 1];
  for (let halving = 0; halving < 12; halving++) {
    const error = (low + high) / 2;
    if (isRisky(error, deviations, samplers.length)) low = error;
    else high = error;
  }
  return { frequencies, error: high };
}

/**
 * Whether the squares' chances of being off by more than `error` add up to too much. Each is a bound on the tail of
 * Student's t. It takes only arithmetic and a square root, which give the same bits on every machine.
 */
function isRisky(error: number, deviations: Float64Array, samplers: number): boolean {
  let risk = 0;
  for (let cell = 0; cell < deviations.length && risk <= SIGNIFICANCE; cell++) {
    const base = deviations[cell] / (deviations[cell] + samplers * error * error);
    let tail = samplers % 2 === 0 ? Math.sqrt(base) : 1;
    for (let power = 2; power < samplers; power += 2) tail *= base;
    risk += tail;
  }
  return risk > SIGNIFICANCE;
}

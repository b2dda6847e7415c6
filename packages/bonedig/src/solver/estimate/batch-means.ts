// Estimates the error by the method of batch means. The samplers are independent, so their variance shows how far their
// mean may be off. That holds even for chains that are each stuck in a different mode, which the variance within one
// chain would never show.

/** The probability that some cell is further off than the stated error. */
const SIGNIFICANCE = 0.05;

/** One batch of importance samples, or one Markov chain. */
export interface Sampler {
  /** Samples for this many rounds, and returns the steps that they took. */
  run(rounds: number): number;
  /** Writes the fraction of its layouts in which each padded cell was covered. */
  readFrequencies(frequencies: Float64Array): void;
}

/** The combined estimate of the samplers. */
export interface BatchMeans {
  /** For each padded cell, the mean fraction of layouts that covered it. */
  frequencies: Float64Array;
  /** At 95% confidence, no frequency is further than this from the truth. */
  error: number;
}

/** Combines samplers that have all run for the same number of rounds. */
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
 * Whether the cells' probabilities of being off by more than `error` add up to more than the significance level. Each
 * is a bound on the tail of Student's t. It uses only arithmetic and a square root, whose results are the same on every
 * machine.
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

import { mustBe } from "@digfield/common";

/**
 * A sample mean with its 95% confidence interval.
 * @category Self-play
 */
export interface Interval {
  /** The sample mean. */
  mean: number;
  /** The lower bound, or `null` if there is only one sample. */
  low: number | null;
  /** The upper bound, or `null` if there is only one sample. */
  high: number | null;
}

/** Throws unless the value is an interval. */
export function checkInterval(name: string, interval: Interval): void {
  const isEnd = (end: number | null): boolean => end === null || Number.isFinite(end);
  if (!Number.isFinite(interval?.mean) || !isEnd(interval.low) || !isEnd(interval.high))
    throw mustBe(name, "a mean with its low and high ends", interval);
}

const Z = 1.959964;

/** Returns the proportion of successes with its Wilson score interval, which is also valid at 0% and 100%. */
export function shareOf(successes: number, trials: number): Interval {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    mean: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** Returns the mean of some counts with its Student's t interval, given their sum and the sum of their squares. */
export function meanOf(sum: number, squares: number, samples: number): Interval {
  const mean = sum / samples;
  if (samples < 2) return { mean, low: null, high: null };
  const variance = Math.max(squares - sum * mean, 0) / (samples - 1);
  const margin = studentT(samples - 1) * Math.sqrt(variance / samples);
  return { mean, low: Math.max(mean - margin, 0), high: mean + margin };
}

/**
 * Returns the 97.5% quantile of Student's t: from a table up to 3 degrees of freedom, and then from a series expansion.
 */
function studentT(freedom: number): number {
  const series = Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3 + 1.5895 / freedom ** 4;
  return [12.706, 4.303, 3.182][freedom - 1] ?? series;
}

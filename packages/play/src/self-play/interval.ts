import { mustBe } from "@digfield/common";

/**
 * A measured mean, and the ends of its 95% confidence interval.
 * @category Self-play
 */
export interface Interval {
  /** What was measured. */
  mean: number;
  /** The lower end, or `null` where one sample gives none. */
  low: number | null;
  /** The upper end, likewise. */
  high: number | null;
}

/** Refuses a value that is not an interval. */
export function checkInterval(name: string, interval: Interval): void {
  const isEnd = (end: number | null): boolean => end === null || Number.isFinite(end);
  if (!Number.isFinite(interval?.mean) || !isEnd(interval.low) || !isEnd(interval.high))
    throw mustBe(name, "a mean with its low and high ends", interval);
}

const Z = 1.959964;

/** The share of trials that succeeded, with Wilson's interval, which holds up at 0% and 100% too. */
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

/** The mean of counts, from their sum and the sum of their squares, with Student's interval. */
export function meanOf(sum: number, squares: number, samples: number): Interval {
  const mean = sum / samples;
  if (samples < 2) return { mean, low: null, high: null };
  const variance = Math.max(squares - sum * mean, 0) / (samples - 1);
  const margin = studentT(samples - 1) * Math.sqrt(variance / samples);
  return { mean, low: Math.max(mean - margin, 0), high: mean + margin };
}

/** The 97.5% point of Student's t: from a table where it is far from the normal, and then by its series. */
function studentT(freedom: number): number {
  const series = Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3 + 1.5895 / freedom ** 4;
  return [12.706, 4.303, 3.182][freedom - 1] ?? series;
}

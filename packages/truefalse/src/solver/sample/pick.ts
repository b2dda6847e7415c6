import type { Random } from "@digfield/grid";

const BITS = 2 ** 26;

/** Returns a random index, with probability proportional to its weight. A weight of 0 is never picked. */
export function pick(random: Random, weights: readonly number[]): number {
  if (weights.length === 1) return 0;
  let total = 0;
  for (const weight of weights) total += weight;
  let left = ((random.below(BITS) + random.below(BITS) / BITS) / BITS) * total;
  for (let index = 0; index < weights.length; index++) {
    left -= weights[index];
    if (left < 0) return index;
  }
  // Rounding left a little over.
  return weights.findLastIndex((weight) => weight > 0);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The value that has this share of the others below it. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

/** The least of the values, or `otherwise` if that is less. */
export function least(values: Iterable<number>, otherwise = Number.POSITIVE_INFINITY): number {
  let found = otherwise;
  for (const value of values) if (value < found) found = value;
  return found;
}

/** The Euclidean distance between two vectors. */
export function apart(a: number[], b: number[]): number {
  return Math.hypot(...a.map((value, index) => value - b[index]));
}

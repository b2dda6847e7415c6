import { expect } from "vitest";

/** Expects a call to throw a DigfieldError with this code, and a message that matches. */
export function expectError(call, code, message = /./) {
  expect(call).toThrow(
    expect.objectContaining({ name: "DigfieldError", code, message: expect.stringMatching(message) }),
  );
}

export const at = (row, column) => ({ row, column });

/** Expects counts of equally likely outcomes to pass a chi-squared test, at four standard deviations. */
export function expectEven(counts, outcomes) {
  expect(counts.size).toBe(outcomes);
  const mean = [...counts.values()].reduce((sum, count) => sum + count) / outcomes;
  const chi = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(chi).toBeLessThan(outcomes - 1 + 4 * Math.sqrt(2 * (outcomes - 1)));
}

/** How often each key comes up in so many draws. */
export function countDraws(draws, keyOf) {
  const counts = new Map();
  for (let index = 0; index < draws; index++) {
    const key = keyOf(index);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

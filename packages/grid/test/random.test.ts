import { expect, test } from "vitest";
import { countDraws, expectError, expectEven } from "../../tooling/test/expect.ts";
import { Random, randomSeed } from "../src/index.ts";

const draws = (seed) => {
  const random = new Random(seed);
  return Array.from({ length: 4 }, () => random.below(1000));
};

test("seeds are pinned", () => {
  expect([42, "", "2026-12-25", "🦴"].map((seed) => draws(seed).join())).toMatchInlineSnapshot(`
    [
      "43,202,133,34",
      "402,877,934,24",
      "515,483,595,833",
      "182,931,293,785",
    ]
  `);
});

test('42 and "42" are one seed', () => {
  expect(draws(42)).toEqual(draws("42"));
  expect(draws(42)).not.toEqual(draws(43));
});

test("the first draws of neighbouring seeds are even", () => {
  expectEven(
    countDraws(20_000, (seed) => new Random(seed).below(97)),
    97,
  );
});

test("a count that does not divide 2^32 is even too", () => {
  const random = new Random(1);
  expectEven(
    countDraws(6000, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 30)),
    3,
  );
});

test("every order of a shuffle is equally likely", () => {
  const random = new Random(2);
  const items = Object.freeze(["a", "b", "c", "d"]);
  expectEven(
    countDraws(12_000, () => random.shuffle(items).join("")),
    24,
  );
});

test("random seeds hold 128 bits and do not repeat when the pool is refilled", () => {
  const seeds = Array.from({ length: 1000 }, randomSeed);
  expect(new Set(seeds).size).toBe(1000);
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{32}$/);
});

test("wrong calls are named", () => {
  for (const seed of [null, Number.NaN, {}, true])
    expectError(() => new Random(seed), "invalid-option", /seed/);
  for (const count of [0, 1.5, 2 ** 33])
    expectError(() => new Random(1).below(count), "invalid-option", /count/);
});

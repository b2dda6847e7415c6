import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { tallyOf } from "../../../src/solver/advice/tally.ts";
import { digText, summaryText } from "../../../src/solver/text/review.ts";

const dig = {
  position: at(0, 0),
  found: false,
  chance: 0.25,
  best: at(1, 2),
  bestChance: 0.5,
  better: {},
  exact: true,
};

test.each([
  [{ bestChance: 1 }, "Its chance was 25%. Row 2, column 3 was sure to hold a bone."],
  [{ bestChance: 0.2501 }, "Its chance was 25%. Row 2, column 3 was slightly more likely."],
  [{ bestChance: 0.25, exact: false }, "Its chance was an estimated 25%, and no cell was clearly likelier."],
])("a dig with %j is put in words", (change, text) => {
  expect(digText({ ...dig, ...change })).toBe(`Row 1, column 1 was empty. ${text}`);
});

const rough = { ...dig, exact: false, error: 0.3, rough: true };

test.each([
  [{ better: null }, ". The odds were too rough to judge that."],
  [{ bestChance: 0.9 }, ". Row 2, column 3 looked likelier."],
  [{ bestChance: 1 }, ". Row 2, column 3 was sure to hold a bone."],
  [{ chance: 0 }, ", as it had to be. Row 2, column 3 looked likelier."],
])("a dig with rough odds and %j gets no figure", (change, text) => {
  expect(digText({ ...rough, ...change })).toBe(`Row 1, column 1 was empty${text}`);
});

const summaryOf = (moves, luck) => summaryText({ moves, status: "playing", tally: tallyOf(moves, luck) });

test("a summary owns up to estimates", () => {
  const estimate = { ...dig, exact: false, error: 0.02 };
  expect(summaryOf([estimate, { ...estimate, found: true }], 0.5)).toBe(
    "You have found 1 bone in 2 digs so far. 0 of 2 digs had the best chance there was, as far as the estimates can tell. The costliest was dig 1, at an estimated 25% when row 2, column 3 had an estimated 50%. The average dig had an estimated chance of 25%, and 50% of them found a bone, so luck was with you. The chances for 2 digs are estimates.",
  );
});

test("a summary neither praises nor measures the digs whose odds were rough", () => {
  const moves = [
    { ...rough, bestChance: 0.9 },
    { ...rough, bestChance: 0.25, better: null },
  ];
  expect(summaryOf(moves, -0.5)).toBe(
    "You have found 0 bones in 2 digs so far. The odds were too rough to judge 1 dig. 0 of the other 1 had the best chance there was, as far as the estimates can tell. The odds are too rough to say how much was luck. The chances for 1 dig are estimates.",
  );
});

test.each([
  [4, "50%, and 100% of them found a bone, so luck was with you."],
  [2, "there was. Luck played little part."],
  [0, "50%, and 0% of them found a bone, so luck was against you."],
])("a summary says how much was luck, with %i finds in 4 even chances", (finds, text) => {
  const moves = Array.from({ length: 4 }, (_, index) => ({ ...dig, found: index < finds, chance: 0.5 }));
  expect(summaryOf(moves, finds - 2)).toContain(text);
});

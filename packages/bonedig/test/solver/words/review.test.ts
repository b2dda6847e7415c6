import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { digText, summaryText } from "../../../src/solver/words/review.ts";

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
  [{ bestChance: 0.2501 }, "Its chance was 25%. Row 2, column 3 was a shade likelier."],
  [{ bestChance: 0.25, exact: false }, "Its chance was an estimated 25%, and no cell was clearly likelier."],
])("a dig with %j is put in words", (change, text) => {
  expect(digText({ ...dig, ...change })).toBe(`Row 1, column 1 was empty. ${text}`);
});

test("a summary owns up to estimates", () => {
  expect(
    summaryText({
      moves: [dig, { ...dig, found: true, exact: false }],
      won: false,
      luck: 0.5,
      worstError: 0.3,
    }),
  ).toBe(
    "You have found 1 bone in 2 digs so far. 0 of 2 digs had the best chance there was, as far as the estimates can tell. The costliest was dig 1, at 25% when row 2, column 3 had 50%. The odds are too rough to say how much was luck. The chances for 1 dig are estimates.",
  );
});

test.each([
  [true, 2, "The odds led one to expect 2 bones, so good luck gave you 2 bones."],
  [false, -2, "The odds led one to expect 2 bones, so bad luck cost you 2 bones."],
])("a summary says how much was luck (%#)", (found, luck, text) => {
  const moves = new Array(4).fill({ ...dig, found, chance: 0.5 });
  expect(summaryText({ moves, won: false, luck, worstError: 0 })).toContain(`there was. ${text}`);
});

import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { digText, summaryText } from "../../../src/solver/words/review.ts";

const dig = { position: at(0, 0), found: false, chance: 0.25, best: at(1, 2), bestChance: 0.5, exact: true };

test.each([
  [{ bestChance: 1 }, "Its chance was 25%. Row 2, column 3 was sure to hold a bone."],
  [{ bestChance: 0.2501 }, "Its chance was 25%. Row 2, column 3 was a shade likelier."],
  [{ bestChance: 0.25, exact: false }, "Its chance was an estimated 25%, and no cell was clearly likelier."],
])("a dig with %j is put in words", (change, text) => {
  expect(digText({ ...dig, ...change })).toBe(`Row 1, column 1 was empty. ${text}`);
});

test("a summary owns up to estimates", () => {
  expect(summaryText([dig, { ...dig, found: true, exact: false }], false)).toBe(
    "You have found 1 bone in 2 digs so far. 0 of 2 digs had the best chance there was, as far as the estimates can tell. The chances for 1 dig are estimates.",
  );
});

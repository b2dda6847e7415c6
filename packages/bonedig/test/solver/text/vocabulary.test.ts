import { expect, test } from "vitest";
import { at, expectError } from "../../../../tooling/test/expect.ts";
import { parseView, Yard } from "../../../src/index.ts";
import { analyze, hint, review } from "../../../src/solver/index.ts";

const sea = Yard.fromLines([{ row: 0, column: 0, length: 2, down: false }], { size: 3, announce: true });

test("a hint on a sea speaks of ships and lettered cells", () => {
  expect(hint(sea.view()).text).toBe("Try B2. Its chance of a hit is 33%, and no cell has a better one.");
  expect(hint(parseView("lines: 2\nsunk: none\nX..\no..\n...")).text).toBe(
    "B1 must hold a ship: every layout that fits has one there.",
  );
});

test("a review of a sea speaks of shots, hits and misses", () => {
  const game = [at(0, 0), at(2, 2), at(1, 0), at(0, 1)].reduce((yard, shot) => yard.dig(shot).game, sea);
  const { moves, summary } = review(game);
  expect(moves[0].text).toBe("A1 was a hit. Its chance was 17%. B2 had the best chance, 33%.");
  expect(moves[1].text).toMatch(/^C3 was a miss, as it had to be\. /);
  expect(moves[3].text).toBe("B1 was a hit, as it had to be.");
  expect(summary).toBe(
    "You sank the fleet, with 2 hits in 4 shots. 2 of 4 shots had the best chance there was. 1 shot went where no ship could be. The costliest was shot 2, at 0% when B1 had 50%. The average shot had a chance of 42%, and 50% of them found a ship, so luck played little part.",
  );
  expect(review(sea).summary).toBe("No shot has been fired yet.");
});

test.each([
  ["lines: 2\nsunk: none\nXo.\no..\n...", /ship afloat \(2\) fits this sea of 3 by 3.* 1 hit /],
  ["lines: 2 1\ntouching: no\n#..\n.X.\n...", /sunk ship at A1 touches another hit/],
])("an impossible sea is refused in its own words (%#)", (text, message) => {
  expectError(() => analyze(parseView(text)), "impossible-board", message);
});

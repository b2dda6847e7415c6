import { expect, test } from "vitest";
import { parseView, Yard } from "../../../src/index.ts";
import { bestDig } from "../../../src/solver/advice/best-dig.ts";
import { scoresOf } from "../../../src/solver/advice/score.ts";
import { BONE, constraintsOf, EMPTY, UNDUG } from "../../../src/solver/model/constraints.ts";
import { kindsOf } from "../../../src/solver/model/kind.ts";
import { oddsOf } from "../../../src/solver/odds.ts";

const oddsIn = (constraints) => oddsOf(constraints, 1e8);

/** The mean digs over every layout, where nothing is announced and `rate` says which cell is best. */
function meanDigs(constraints, rate) {
  const odds = oddsIn(constraints);
  if (!constraints.cells.some((state, cell) => state === UNDUG && odds.chances[cell] > 0)) return 0;
  const cell = bestDig(constraints, rate(constraints, odds));
  const after = (state, chance) =>
    chance && chance * meanDigs({ ...constraints, cells: constraints.cells.with(cell, state) }, rate);
  return 1 + after(BONE, odds.chances[cell]) + after(EMPTY, 1 - odds.chances[cell]);
}

test.each([
  [6, [3, 2]],
  [7, [4, 2]],
])("on a yard of %i with %j, the top-scoring digs finish sooner than the likeliest", (size, lines) => {
  const constraints = constraintsOf(Yard.create({ size, lines }).view());
  expect(meanDigs(constraints, scoresOf)).toBeLessThan(
    meanDigs(constraints, (_, { chances }) => chances) - 0.02,
  );
});

test.each([
  ["lines: 3 2 2\n...\n...\n...", [1, 2]],
  // Of the 40 layouts, 22 have the 3 on the found bone.
  ["lines: 3 2 2\nX..\n...\n...", [18 / 40, 1 + 22 / 40]],
  ["lines: 3 2\nXXXo\noooo\n....\n....", [0, 1]],
  ["lines: 3 2\nXXXo\noooo\nX...\n....", [0, 0]],
])("the odds say how many lines of each kind are unhit in %j", (text, unhit) => {
  const constraints = constraintsOf(parseView(text));
  expect(kindsOf(constraints.lines).map(({ length }) => length)).toEqual([3, 2]);
  expect(oddsIn(constraints).unhit).toEqual(unhit.map((lines) => expect.closeTo(lines, 12)));
});

test.each([
  ["a single is left", { lines: [3, 2, 1] }],
  ["lines may not touch", { lines: [3, 2], touching: false }],
])("a dig's score is its chance where %s", (_, options) => {
  const constraints = constraintsOf(Yard.create({ size: 5, ...options }).view());
  const odds = oddsIn(constraints);
  expect(scoresOf(constraints, odds)).toEqual(odds.chances);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { checkLines, FLEETS, Yard } from "../src/index.ts";

const across = (row, column, length) => ({ row, column, length, down: false });
const down = (row, column, length) => ({ row, column, length, down: true });

test("a yard's lines make the same yard, and changing them does not change it", () => {
  for (const fleet of Object.values(FLEETS)) {
    const yard = Yard.create({ ...fleet, seed: "lines" });
    yard.lines()[0].row = 99;
    expect(yard.lines().map(({ length }) => length)).toEqual(yard.view().lines);
    expect(Yard.fromLines(yard.lines(), fleet).solution().toArray()).toEqual(yard.solution().toArray());
    for (let count = 0; count <= fleet.lines.length; count++)
      expect(checkLines(yard.lines().slice(0, count), fleet)).toEqual([]);
  }
});

test.each([
  [[across(0, 8, 4)], { line: 0, reason: "out-of-bounds", cells: [at(0, 10), at(0, 11)] }],
  [[down(-1, 0, 2)], { line: 0, reason: "out-of-bounds", cells: [at(-1, 0)] }],
  [[across(1, 0, 4), down(0, 2, 3)], { line: 1, reason: "overlapping", other: 0, cells: [at(1, 2)] }],
  [[across(1, 0, 4), down(2, 4, 3)], { line: 1, reason: "touching", other: 0, cells: [at(2, 4)] }],
  [[down(0, 0, 5)], { line: 0, reason: "wrong-length", cells: [0, 1, 2, 3, 4].map((row) => at(row, 0)) }],
  [
    [down(0, 0, 4), down(0, 2, 4)],
    { line: 1, reason: "too-many", cells: [0, 1, 2, 3].map((row) => at(row, 2)) },
  ],
])("a fault names its line, its reason and its cells: %#", (lines, fault) => {
  expect(checkLines(lines, FLEETS.russian)).toEqual([fault]);
});

test("a whole fleet has no fault exactly if a yard accepts it", () => {
  const place = fc.integer({ min: -1, max: 5 });
  const line = fc.record({ row: place, column: place, length: fc.constantFrom(1, 2), down: fc.boolean() });
  const outcomes = new Set();
  const property = fc.property(fc.tuple(line, line, line), fc.boolean(), (lines, touching) => {
    const options = { size: 6, lines: [2, 2, 1], touching };
    const isLegal = checkLines(lines, options).length === 0;
    outcomes.add(isLegal);
    if (isLegal) Yard.fromLines(lines, options);
    else expectError(() => Yard.fromLines(lines, options), "invalid-layout", /line/i);
  });
  fc.assert(property, { numRuns: 400, seed: 1 });
  expect(outcomes.size).toBe(2);
});

test("what is not a list of lines is an error, and not a fault", () => {
  expectError(() => checkLines("A1"), "invalid-layout", /must be an array/);
  expectError(() => checkLines([across(0.5, 0, 2)], FLEETS.standard), "invalid-layout", /row of ship 1/);
  expectError(() => checkLines([], { seed: 1 }), "invalid-option", /seed/);
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { bury } from "../../src/deal/bury.ts";
import { rearrange } from "../../src/deal/rearrange.ts";
import { FLEETS, Yard } from "../../src/index.ts";
import { lineOf } from "../../src/layout.ts";

test.each([
  { size: 7, lines: [7, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1], touching: true },
  { size: 7, lines: FLEETS.russian.lines, touching: false },
])("a tight layout becomes many others, all legal: %j", (options) => {
  const { size, lines, touching } = options;
  const random = new Random(2);
  const start = bury(size, lines, random, { touching, announce: false });
  const layouts = Array.from({ length: 30 }, () => {
    const placements = rearrange(start, size, random, touching ? 0 : 1);
    expect(placements.map(({ length }) => length)).toEqual(lines);
    const placed = placements.map((placement) => lineOf(placement, size));
    Yard.fromLines(placed, options);
    return String(placed.map((line) => JSON.stringify(line)).sort());
  });
  // The whole yard has only 8 turns and mirror images.
  expect(new Set(layouts).size).toBeGreaterThan(16);
});

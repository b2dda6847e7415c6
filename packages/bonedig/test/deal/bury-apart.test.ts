import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { buryApart, shuffleLayout } from "../../src/deal/bury-apart.ts";
import { pack } from "../../src/deal/pack.ts";
import { FLEETS, Yard } from "../../src/index.ts";

/** Every map of lines that do not meet, by plain enumeration. */
function mapsApart(size, [length, ...rest], taken = [], maps = new Set()) {
  if (!length) return maps.add(String(taken.map(([row, column]) => row * size + column).sort()));
  const isClear = ([row, column]) =>
    taken.every(([r, c]) => Math.abs(r - row) > 1 || Math.abs(c - column) > 1);
  for (let lane = 0; lane < size; lane++) {
    for (let offset = 0; offset + length <= size; offset++) {
      const across = Array.from({ length }, (_, index) => [lane, offset + index]);
      for (const cells of length > 1 ? [across, across.map((cell) => cell.toReversed())] : [across])
        if (cells.every(isClear)) mapsApart(size, rest, [...taken, ...cells], maps);
    }
  }
  return maps;
}

const boneMap = (placements) =>
  String(
    placements
      .flatMap(({ start, step, length }) => Array.from({ length }, (_, i) => start + i * step))
      .sort(),
  );

test.each([
  [4, [3, 2]],
  [4, [2, 2, 1]],
  [4, [3, 1, 1]],
])("S3: on %i, every layout of %j that does not touch is equally likely", (size, lines) => {
  const legal = mapsApart(size, lines);
  const random = new Random("even");
  const drawn = countDraws(40 * legal.size, () => boneMap(buryApart(size, lines, random, { steps: 0 })));
  expect(new Set(drawn.keys())).toEqual(legal);
  expectEven(drawn, legal.size);
});

// The chances come from an exact count of all layouts.
function expectChances(fleet, deals, corner, centre) {
  const maps = Array.from({ length: deals }, (_, seed) =>
    Yard.create({ ...fleet, seed })
      .solution()
      .toArray(),
  );
  for (const [[a, b], chance] of [
    [[0, 9], corner],
    [[4, 5], centre],
  ]) {
    const ships = maps.reduce((sum, map) => sum + map[a][a] + map[a][b] + map[b][a] + map[b][b], 0);
    expect(Math.abs(ships / (4 * deals) - chance)).toBeLessThan(3.5 * Math.sqrt(chance / (4 * deals)));
  }
}

test("S3: the standard fleet, kept apart, has the true chances", () =>
  expectChances({ ...FLEETS.standard, touching: false }, 6000, 0.1193, 0.1721));

test("S3: the Russian fleet has the true chances", { tags: ["slow"] }, () =>
  expectChances(FLEETS.russian, 2000, 0.2363, 0.1825),
);

test("shuffling one layout reaches every layout, uniformly", () => {
  const random = new Random("stir");
  const start = pack(4, [3, 2, 1], random, 1);
  const { size } = mapsApart(4, [3, 2, 1]);
  expectEven(
    countDraws(20 * size, () => boneMap(shuffleLayout(start, 4, random, { steps: 0 }, 300))),
    size,
  );
});

test("the search finds room just where there is some", () => {
  const fleets = [
    [2, 2, 2],
    [2, 2, 2, 2],
    [3, 3, 1],
    [4, 4, 1],
    [3, 2, 2, 1],
    [3, 3, 3],
    [5, 3, 3, 1],
    [4, 4, 2, 2],
  ];
  for (const size of [3, 4, 5]) {
    for (const lines of fleets.filter(([longest]) => longest <= size)) {
      const legal = mapsApart(size, lines);
      const packed = pack(size, lines, new Random(size), 1);
      if (legal.size === 0) expect(packed).toBe("cannot-fit");
      else expect(legal).toContain(boneMap(packed));
    }
  }
});

test.each([
  [7, FLEETS.russian.lines],
  [10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]],
  [10, new Array(25).fill(1)],
  [100, new Array(50).fill(100)],
])("a tight fit on %i is placed apart, which loading checks (%#)", (size, lines) => {
  const yard = Yard.create({ size, lines, touching: false, seed: "tight" });
  expect(Yard.load(yard.save()).view()).toMatchObject({ lines, touching: false });
});

test.each([
  [6, FLEETS.russian.lines],
  [10, new Array(26).fill(1)],
  [5, [5, 4, 3, 3, 2]],
  [4, [4, 3, 1, 1]],
])("a fleet with no room on %i is refused for its touching (%#)", (size, lines) => {
  expectError(() => Yard.create({ size, lines, touching: false }), "cannot-fit", /without touching/);
});

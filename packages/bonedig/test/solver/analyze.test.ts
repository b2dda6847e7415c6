import { readFileSync } from "node:fs";
import { Random } from "@digfield/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { parseView, Yard } from "../../src/index.ts";
import { analyze } from "../../src/solver/index.ts";
import { enumerate, viewOf } from "./enumerate.ts";

const CASES = JSON.parse(readFileSync(new URL("../fixtures/odds.json", import.meta.url), "utf8"));
const OWN = [4, 3, 3, 2];
const BATTLESHIP = [5, 4, 3, 3, 2];

function expectOdds(view, { layouts, withBone } = enumerate(view)) {
  if (layouts === 0) return expectError(() => analyze(view), "impossible-board", /^No layout/);
  const analysis = analyze(view);
  expect([analysis.exact, analysis.layouts]).toEqual([true, layouts]);
  const seen = view.cells.flat();
  const wrong = analysis.bone.flat().filter((chance, cell) => {
    const right = withBone[cell] / layouts;
    if (seen[cell] !== "undug") return chance !== null;
    return right === 0 || right === 1 ? chance !== right : !(Math.abs(chance - right) < 1e-12);
  });
  expect(wrong).toEqual([]);
}

/** Compares with enumeration on random views. A cell is empty or a bone with these chances in 100. */
function compare(sizes, lines, empties, bones, numRuns) {
  fc.assert(
    fc.property(
      sizes,
      lines,
      fc.integer(empties),
      fc.integer(bones),
      fc.nat(),
      (size, lengths, empty, bone, seed) => {
        const random = new Random(seed);
        const plotAt = () => {
          const draw = random.below(100);
          return draw < empty ? "empty" : draw < empty + bone ? "bone" : "undug";
        };
        expectOdds(viewOf(size, lengths, plotAt));
      },
    ),
    { numRuns },
  );
}

const between = (min, max) => fc.integer({ min, max });
const linesOf = (min, max, minLength, maxLength) => fc.array(between(min, max), { minLength, maxLength });
const upTo = (max, min = 0) => ({ min, max });

test("every known position has its known odds", () => {
  expect(CASES.length).toBeGreaterThan(0);
  for (const { text, layouts, layoutsWithBone } of CASES) {
    expectOdds(parseView(text), { layouts: Number(layouts), withBone: layoutsWithBone.flat() });
  }
});

test.each([
  [10, OWN, 205_885_084],
  [15, OWN, 9_486_635_664],
  [10, BATTLESHIP, 15_046_987_768],
])("a new yard of %i with %j has %i layouts", (size, lines, layouts) => {
  expect(analyze(viewOf(size, lines))).toMatchObject({ exact: true, layouts });
});

test("a corner and a centre cell have their published chances", () => {
  const { bone } = analyze(Yard.create().view());
  expect([bone[0][0].toFixed(4), bone[4][4].toFixed(4)]).toEqual(["0.0559", "0.1466"]);
});

test("any few lines agree with enumeration", () =>
  compare(between(1, 5), linesOf(1, 5, 1, 4), upTo(30), upTo(20), 500));
test("four long lines agree with enumeration", () =>
  compare(between(5, 6), linesOf(2, 5, 4, 4), upTo(25, 8), upTo(6), 120));
test("crowded yards agree with enumeration", () =>
  compare(between(4, 4), linesOf(1, 4, 5, 7), upTo(15), upTo(30), 80));
test("many equal lines agree with enumeration", () =>
  compare(between(4, 4), linesOf(2, 2, 2, 8), upTo(15), upTo(25), 80));

test.each([
  [15, OWN],
  [10, BATTLESHIP],
])("scattered bones on a yard of %i with %j are exact, and split by what a dig would show", (size, lines) => {
  const bones = ["4,4", "7,6", "2,7", "6,2", "5,5"];
  for (let found = 1; found <= lines.length; found++) {
    const withLast = (shown) =>
      viewOf(size, lines, (row, column) => {
        const index = bones.indexOf(`${row},${column}`);
        return index === found - 1 ? shown : index >= 0 && index < found ? "bone" : "undug";
      });
    const [before, hit, miss] = ["undug", "bone", "empty"].map((shown) => analyze(withLast(shown)));
    const [row, column] = bones[found - 1].split(",");
    expect([before.exact, hit.exact, miss.exact]).toEqual([true, true, true]);
    expect(hit.layouts + miss.layouts).toBe(before.layouts);
    expect(before.bone[row][column]).toBeCloseTo(hit.layouts / before.layouts, 12);
  }
});

test("dominoes tile a yard of 6 by 6 in the known number of ways", () => {
  const { layouts, bone } = analyze(viewOf(6, new Array(18).fill(2)));
  expect([layouts, new Set(bone.flat())]).toEqual([6728, new Set([1])]);
});

test("a hundred single bones are exact on the biggest yard", () => {
  const { exact, layouts, bone } = analyze(
    viewOf(100, new Array(100).fill(1), (row, column) => (row + column ? "undug" : "bone")),
  );
  expect(exact).toBe(true);
  expect(layouts).toBeGreaterThan(1e239);
  expect(bone[50][50]).toBeCloseTo(99 / 9999, 12);
});

test("0 and 1 are proofs where counts pass 2^53", () => {
  // The bone in the corner can only go on to its right, and the last corner is walled in.
  const seen = { "0,0": "bone", "1,0": "empty", "98,99": "empty", "99,98": "empty" };
  const { exact, layouts, bone } = analyze(
    viewOf(100, [4, 3, 3, 2, 2], (row, column) => seen[`${row},${column}`]),
  );
  expect(exact).toBe(true);
  expect(layouts).toBeGreaterThan(2 ** 53);
  expect([bone[0][1], bone[99][99]]).toEqual([1, 0]);
  expect(bone.flat().filter((chance) => chance === 0 || chance === 1)).toHaveLength(2);
  expect(bone.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(13, 9);
});

test("a won yard has no chance left anywhere", () => {
  const { layouts, bone } = analyze(parseView("lines: 2\nXX\no."));
  expect([layouts, ...bone.flat()]).toEqual([1, null, null, null, 0]);
});

test("an answer does not depend on earlier calls, and leaves the view alone", () => {
  const view = parseView(CASES.at(-1).text);
  const copy = structuredClone(view);
  const first = analyze(view);
  analyze(viewOf(view.size, [5, 5, 2]));
  expect(analyze(view)).toEqual(JSON.parse(JSON.stringify(first)));
  expect(view).toEqual(copy);
});

test.each([
  ["a line longer than the yard", viewOf(3, [1e9])],
  ["more bones than the lines hold", viewOf(3, [2], () => "bone")],
  ["a bone that is walled in", parseView("lines: 2\nXo.\no..\n...")],
  ["lines that must cross", parseView("lines: 3 3\no.oo\n....\no.oo\n.oo.")],
  [
    "more scattered bones than lines",
    viewOf(15, OWN, (row, column) => (row % 6 || column % 6 ? "undug" : "bone")),
  ],
])("%s is impossible", (_, view) => expectError(() => analyze(view), "impossible-board"));

test("what is not a view is refused", () => {
  for (const value of [undefined, null, "yard", {}, Yard.create(), { ...viewOf(3, [2]), size: 4 }]) {
    expectError(() => analyze(value), "invalid-view");
  }
  expectError(() => analyze(viewOf(101, [2])), "limit-exceeded");
});

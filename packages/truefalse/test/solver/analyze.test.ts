import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Field, parseView } from "../../src/index.ts";
import { analyze, hint } from "../../src/solver/index.ts";
import { assessed } from "./assessed.ts";
import { cellsOf, lattice, plainOdds, scattered } from "./plain.ts";

const cases = JSON.parse(readFileSync(new URL("../fixtures/odds.json", import.meta.url), "utf8"));
const sum = (grid) => grid.flat().reduce((total, chance) => total + chance, 0);

function expectOdds(analysis, expected) {
  expect(analysis.exact).toBe(true);
  for (const flag of ["falseFlag", "trueFlag"]) {
    const got = analysis[flag].flat();
    const wrong = expected[flag]
      .flat()
      .filter(
        (chance, index) =>
          [null, 0, 1].some((sure) => (chance === sure) !== (got[index] === sure)) ||
          !(Math.abs(chance - got[index]) < 1e-9),
      );
    expect(wrong).toEqual([]);
  }
}

test.each(cases.map((known, index) => [index, known]))("known case %i", (_, known) => {
  const view = parseView(known.text);
  expectOdds(analyze(view), known);
  expect(assessed(view).logLayouts).toBeCloseTo(Math.log(Number(known.boards)), 9);
});

const position = fc
  .record({
    rows: fc.integer({ min: 1, max: 5 }),
    columns: fc.integer({ min: 1, max: 6 }),
    falses: fc.nat(50),
    trues: fc.nat(45),
    shown: fc.nat(9),
    seed: fc.nat(),
  })
  .map(({ rows, columns, falses, trues, shown, seed }) => {
    const share = (percent) => Math.floor((rows * columns * percent) / 100);
    const options = {
      rows,
      columns,
      falseFlags: share(falses),
      trueFlags: seed % 3 ? share(trues) : 0,
      seed,
    };
    return scattered(options, (_, random) => random.below(10) < shown);
  })
  .filter((view) => cellsOf(view).filter(({ kind }) => kind === "hidden").length <= 13);

test("it agrees with plain enumeration on narrow, crowded and scattered boards", () => {
  fc.assert(
    fc.property(position, (view) => expectOdds(analyze(view), plainOdds(view))),
    { numRuns: 1500 },
  );
});

test("with a number changed, it finds a board impossible exactly when enumeration does", () => {
  fc.assert(
    fc.property(
      position,
      fc.nat(),
      fc.constantFrom("falseNearby", "trueNearby", "falseFlags", "trueFlags"),
      (original, pick, name) => {
        const view = structuredClone(original);
        const holders = [view, ...view.cells.flat()].filter((holder) => name in holder);
        const holder = holders[pick % holders.length] ?? {};
        holder[name] = Math.abs(holder[name] + (pick % 2 && holder[name] < 8 ? 1 : -1));
        const expected = plainOdds(view);
        if (expected) expectOdds(analyze(view), expected);
        else for (const solver of [analyze, hint]) expectError(() => solver(view), "impossible-board");
      },
    ),
    { numRuns: 800 },
  );
});

test("a view's odds do not depend on the view of that size before it", () => {
  const views = Array.from({ length: 60 }, (_, seed) =>
    scattered(
      { rows: 3, columns: 4, falseFlags: 3, trueFlags: seed % 3, seed },
      (_, random) => random.below(4) < seed % 5,
    ),
  );
  for (const view of views) expectOdds(analyze(view), plainOdds(view));
});

test.each([null, undefined, 1, { kind: "empty", falseNearby: 9, trueNearby: 0 }])(
  "a cell that is %j is named",
  (cell) => {
    const view = parseView("false-flags: 1\ntrue-flags: 0\n. 1 . .");
    view.cells[0][2] = cell;
    expectError(() => analyze(view), "invalid-view", /cells\[0\]\[2\]/);
  },
);

test("a lost game still has odds", () => {
  const view = Field.fromLayout(["F..F", ".T.."]).reveal(at(1, 0)).game.reveal(at(0, 0)).game.view();
  expectOdds(analyze(view), plainOdds(view));
});

test("lattices and scattered clues on hard boards are exact, and add up to the totals", () => {
  const shapes = [
    lattice,
    ({ row, column }) => (row + column) % 2 === 0,
    ({ row }) => row % 3 === 1,
    (_, random) => random.below(3) === 0,
  ];
  for (let seed = 0; seed < 24; seed++) {
    const view = scattered({ difficulty: "hard", seed }, shapes[seed % 4]);
    const { exact, falseFlag, trueFlag } = analyze(view);
    const found = cellsOf(view).filter(({ kind }) => kind === "true-flag").length;
    expect([exact, sum(falseFlag), sum(trueFlag) + found]).toEqual([
      true,
      expect.closeTo(20, 9),
      expect.closeTo(10, 9),
    ]);
  }
});

test("more layouts than a double can hold are still exact, and a tiny chance is not 0", () => {
  const view = scattered(
    { rows: 100, columns: 100, falseFlags: 2000, trueFlags: 0, seed: 1 },
    ({ row, column }) => row % 4 === 0 && column % 2 === 0 && column < 20,
  );
  const { exact, falseFlag } = analyze(view);
  expect([exact, sum(falseFlag)]).toEqual([true, expect.closeTo(2000, 6)]);
  // Either 1 false-flag lies between the clues or 2 lie outside them, and the unconstrained cells have room for the difference.
  const row = (first) => `${first}${" .".repeat(95)}`;
  const rare = analyze(parseView(`false-flags: 2\ntrue-flags: 0\n${row(". 1 . 1 .")}`));
  expect([rare.falseFlag[0][0], rare.falseFlag[0][2]]).toEqual([
    expect.closeTo(1 / 96, 12),
    expect.closeTo(95 / 96, 12),
  ]);
});

test("a board too complex to count gives an estimate, with no wrong certainty", { tags: ["slow"] }, () => {
  const options = { rows: 40, columns: 40, falseFlags: 320, trueFlags: 160, seed: 1 };
  const { exact, falseFlag } = analyze(scattered(options, lattice));
  const cells = Field.create(options).solution();
  expect(exact).toBe(false);
  expect(Math.abs(sum(falseFlag) - 320)).toBeLessThan(10);
  expect(
    cells
      .positions()
      .filter((p) => falseFlag[p.row][p.column] === (cells.get(p).content === "false-flag" ? 0 : 1)),
  ).toEqual([]);
});

test("what is not a view, or too big, is refused", () => {
  expectError(() => analyze(Field.create()), "invalid-view", /field\.view\(\)/);
  expectError(() => analyze({ ...Field.create().view(), trueFlags: -1 }), "invalid-view", /trueFlags/);
  expectError(
    () => analyze(Field.create({ rows: 101, falseFlags: 1, trueFlags: 0 }).view()),
    "limit-exceeded",
    /For the solver, rows .* 1 to 100, not 101/,
  );
});

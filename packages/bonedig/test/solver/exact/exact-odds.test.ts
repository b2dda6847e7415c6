import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exactOdds } from "../../../src/solver/exact/exact-odds.ts";
import { analyze } from "../../../src/solver/index.ts";
import { constraintsOf } from "../../../src/solver/model/constraints.ts";
import { enumerate, viewOf } from "../enumerate.ts";
import { RULES, smallViews } from "../small-views.ts";

const cases = JSON.parse(
  readFileSync(new URL("../../fixtures/battleship-odds.json", import.meta.url), "utf8"),
);
const oddsOf = (view, steps = Number.POSITIVE_INFINITY) => exactOdds(constraintsOf(view), { steps });

/** Checks the count, each undug cell's chance, and that the chances of 0 and 1 are the proven ones. */
function expectOdds(view, layouts, chances) {
  const odds = oddsOf(view);
  expect(odds?.layouts).toBe(layouts);
  const wrong = view.cells.flat().flatMap((shown, cell) => {
    const [got, right] = [odds?.chances[cell] ?? Number.NaN, chances[cell]];
    const isRight = right % 1 === 0 ? got === right : Math.abs(got - right) < 1e-9;
    return shown === "undug" && !isRight ? [{ cell, got, right }] : [];
  });
  expect(wrong).toEqual([]);
}

test.each(RULES)("the odds are those of plain enumeration under %j", (rules) => {
  let possible = 0;
  for (const view of smallViews(rules, 250)) {
    const { layouts, withBone } = enumerate(view);
    if (layouts === 0) {
      expect(() => oddsOf(view)).toThrow(expect.objectContaining({ code: "impossible-board" }));
      continue;
    }
    possible++;
    expectOdds(
      view,
      layouts,
      withBone.map((count) => count / layouts),
    );
  }
  expect(possible).toBeGreaterThan(150);
  expect(possible).toBeLessThan(250);
});

test("the odds are the known ones in Battleship positions", () => {
  expect(cases).toHaveLength(40);
  for (const { view, layouts, bone } of cases) expectOdds(view, layouts, bone.flat());
}, 30_000);

test("many lines that may touch go to dynamic programming: dominoes tile 8 by 8 in the known number of ways", () => {
  expect(oddsOf(viewOf(8, new Array(32).fill(2)), 1e8)?.layouts).toBe(12_988_816);
});

test("a chance of 1 is a proof where the count is rounded", () => {
  // The line of 2 has one placement, and 30 singles share 100 cells that are far apart.
  const view = viewOf(21, [2, ...new Array(30).fill(1)], (row, column) =>
    (row === 20 && column < 2) || (row < 20 && column < 20 && row % 2 === 0 && column % 2 === 0)
      ? "undug"
      : "empty",
  );
  const odds = oddsOf({ ...view, touching: false });
  expect((odds?.layouts ?? 0) / 2.9372339821610947e25).toBeCloseTo(1, 9);
  expect(odds?.chances[0]).toBeCloseTo(0.3, 9);
  expect(odds?.chances.slice(420, 423)).toEqual([1, 1, 0]);
});

test("a count that no memory could hold is given up, and refused if it must be exact", () => {
  const lines = Array.from({ length: 20 }, (_, index) => index + 1);
  const view = { ...viewOf(40, lines), touching: false };
  expect(oddsOf(view)).toBeUndefined();
  expect(() => analyze(view, { effort: Number.POSITIVE_INFINITY })).toThrow(
    expect.objectContaining({ code: "limit-exceeded" }),
  );
});

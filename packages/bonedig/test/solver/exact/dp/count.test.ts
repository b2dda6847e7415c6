import { expect, test } from "vitest";
import { countByProfiles } from "../../../../src/solver/exact/dp/count.ts";
import { countBySearch } from "../../../../src/solver/exact/search/search.ts";
import { constraintsOf, UNDUG } from "../../../../src/solver/model/constraints.ts";
import { enumerate, viewOf } from "../../enumerate.ts";
import { RULES, smallViews } from "../../small-views.ts";

const PLENTY = 1e10;
const apart = (view) => constraintsOf({ ...view, touching: false });
const onUndug = (constraints, count) => ({
  layouts: count.layouts,
  withBone: count.withBone.filter((_, cell) => constraints.cells[cell] === UNDUG),
});

function countedByDp(constraints, steps = PLENTY, keptBytes?: number) {
  const budget = { steps };
  return { count: countByProfiles(constraints, budget, keptBytes), cost: steps - budget.steps };
}

test.each(RULES.filter(({ touching }) => touching))(
  "it counts as plain enumeration does under %j",
  (rules) => {
    for (const view of smallViews(rules, 150)) {
      const constraints = constraintsOf(view);
      expect(onUndug(constraints, countedByDp(constraints).count)).toEqual(
        onUndug(constraints, enumerate(view)),
      );
    }
  },
);

test("a wide yard, whose profiles take several words, counts as the other methods do", () => {
  const view = viewOf(20, [9, 4], (row, column) =>
    row === 3 && column === 8 ? "bone" : (row * 7 + column * 3) % 17 === 0 ? "empty" : undefined,
  );
  const constraints = constraintsOf(view);
  expect(onUndug(constraints, countedByDp(constraints).count)).toEqual(
    onUndug(constraints, countBySearch(constraints, { steps: PLENTY })),
  );
  const right = enumerate({ ...view, touching: false });
  expect(right.layouts).toBeGreaterThan(0);
  expect(countedByDp(apart(view)).count).toEqual(right);
});

test("less memory costs more steps, and changes no count", () => {
  const constraints = apart(viewOf(6, [3, 2, 2, 1]));
  const [roomy, tight, bare] = [undefined, 50_000, 0].map((bytes) => countedByDp(constraints, PLENTY, bytes));
  expect([tight.count, bare.count]).toEqual([roomy.count, roomy.count]);
  expect(tight.cost).toBeGreaterThan(roomy.cost);
  expect(bare.cost).toBeGreaterThan(tight.cost);
  expect(countedByDp(constraints, bare.cost / 2, 0)).toEqual({ count: undefined, cost: bare.cost / 2 });
});

test("a count is charged the same steps every time, and gives up on fewer", () => {
  const constraints = apart(viewOf(7, [4, 3, 2]));
  const { count, cost } = countedByDp(constraints);
  expect(countedByDp(constraints, 2 * cost)).toEqual({ count, cost });
  expect(countedByDp(constraints, cost - 1).count).toBeUndefined();
});

test("a hopeless count leaves most of its budget", () => {
  const { count, cost } = countedByDp(apart(viewOf(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1])), 50e6);
  expect(count).toBeUndefined();
  expect(cost).toBeLessThan(10e6);
});

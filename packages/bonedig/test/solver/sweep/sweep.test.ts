import { expect, test } from "vitest";
import { siteOf, UNDUG } from "../../../src/solver/model/site.ts";
import { countLayouts } from "../../../src/solver/search/count.ts";
import { sweepLayouts } from "../../../src/solver/sweep/sweep.ts";
import { enumerate, viewOf } from "../enumerate.ts";
import { RULES, smallViews } from "../small-views.ts";

const PLENTY = 1e10;
const apart = (view) => siteOf({ ...view, touching: false });
const onUndug = (site, count) => ({
  layouts: count.layouts,
  withBone: count.withBone.filter((_, cell) => site.cells[cell] === UNDUG),
});

function swept(site, steps = PLENTY, keptBytes?: number) {
  const budget = { steps };
  return { count: sweepLayouts(site, budget, keptBytes), cost: steps - budget.steps };
}

test.each(RULES.filter(({ touching }) => touching))(
  "it counts as plain enumeration does under %j",
  (rules) => {
    for (const view of smallViews(rules, 150)) {
      const site = siteOf(view);
      expect(onUndug(site, swept(site).count)).toEqual(onUndug(site, enumerate(view)));
    }
  },
);

test("a wide yard, whose profiles take several words, counts as the other methods do", () => {
  const view = viewOf(20, [9, 4], (row, column) =>
    row === 3 && column === 8 ? "bone" : (row * 7 + column * 3) % 17 === 0 ? "empty" : undefined,
  );
  const site = siteOf(view);
  expect(onUndug(site, swept(site).count)).toEqual(onUndug(site, countLayouts(site, { steps: PLENTY })));
  const right = enumerate({ ...view, touching: false });
  expect(right.layouts).toBeGreaterThan(0);
  expect(swept(apart(view)).count).toEqual(right);
});

test("less memory costs more steps, and changes no count", () => {
  const site = apart(viewOf(6, [3, 2, 2, 1]));
  const [roomy, tight, bare] = [undefined, 50_000, 0].map((bytes) => swept(site, PLENTY, bytes));
  expect([tight.count, bare.count]).toEqual([roomy.count, roomy.count]);
  expect(tight.cost).toBeGreaterThan(roomy.cost);
  expect(bare.cost).toBeGreaterThan(tight.cost);
  expect(swept(site, bare.cost / 2, 0)).toEqual({ count: undefined, cost: bare.cost / 2 });
});

test("a sweep is charged the same steps every time, and gives up on fewer", () => {
  const site = apart(viewOf(7, [4, 3, 2]));
  const { count, cost } = swept(site);
  expect(swept(site, 2 * cost)).toEqual({ count, cost });
  expect(swept(site, cost - 1).count).toBeUndefined();
});

test("a hopeless sweep leaves most of its budget", () => {
  const { count, cost } = swept(apart(viewOf(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1])), 50e6);
  expect(count).toBeUndefined();
  expect(cost).toBeLessThan(10e6);
});

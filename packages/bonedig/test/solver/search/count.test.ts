import { expect, test } from "vitest";
import { siteOf } from "../../../src/solver/model/site.ts";
import { countLayouts } from "../../../src/solver/search/count.ts";
import { withWorkspace } from "../../../src/solver/search/workspace.ts";
import { enumerate, viewOf } from "../enumerate.ts";

const PLENTY = 1e9;
const view = viewOf(5, [4, 3, 3, 2], (row, column) => (row === 1 && column === 2 ? "bone" : undefined));
const site = siteOf(view);
const right = enumerate(view);

test("a count is charged the same steps every time, and gives up on fewer", () => {
  const budget = { steps: PLENTY };
  const { loose } = countLayouts(site, budget);
  const cost = PLENTY - budget.steps;
  const enough = { steps: cost };
  expect([countLayouts(site, enough), enough.steps]).toEqual([{ ...right, loose }, 0]);
  expect(countLayouts(site, { steps: cost / 2 })).toBeUndefined();
});

test("a count reads nothing that was left in its workspace", () => {
  const { loose } = countLayouts(site, { steps: PLENTY });
  withWorkspace({ size: site.size, kinds: 3 }, ({ ledger, lists }) => {
    for (const array of [ledger.open, ledger.ways, ...lists.flatMap(({ spots, ways }) => [spots, ways])])
      array.fill(1);
  });
  expect(countLayouts(site, { steps: PLENTY })).toEqual({ ...right, loose });
});

test("a workspace is sized from the yard, and only a small one is kept", () => {
  const borrow = (size, kinds) => withWorkspace({ size, kinds }, (workspace) => workspace);
  expect(borrow(3, 2).ledger.open).toHaveLength(2 * 18);
  expect(borrow(3, 1)).toBe(borrow(3, 2));
  expect(borrow(3, 3).ledger.open).toHaveLength(3 * 18);
  expect(new Set([borrow(100, 1), borrow(100, 1)]).size).toBe(2);
});

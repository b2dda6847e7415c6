import { expect, test } from "vitest";
import { countBySearch } from "../../../../src/solver/exact/search/search.ts";
import { withWorkspace } from "../../../../src/solver/exact/search/workspace.ts";
import { constraintsOf } from "../../../../src/solver/model/constraints.ts";
import { enumerate, viewOf } from "../../enumerate.ts";

const PLENTY = 1e9;
const view = viewOf(5, [4, 3, 3, 2], (row, column) => (row === 1 && column === 2 ? "bone" : undefined));
const constraints = constraintsOf(view);
const right = enumerate(view);

test("a count is charged the same steps every time, and gives up on fewer", () => {
  const budget = { steps: PLENTY };
  const { unhit } = countBySearch(constraints, budget);
  const cost = PLENTY - budget.steps;
  const enough = { steps: cost };
  expect([countBySearch(constraints, enough), enough.steps]).toEqual([{ ...right, unhit }, 0]);
  expect(countBySearch(constraints, { steps: cost / 2 })).toBeUndefined();
});

test("a count reads nothing that was left in its workspace", () => {
  const { unhit } = countBySearch(constraints, { steps: PLENTY });
  withWorkspace({ size: constraints.size, kinds: 3 }, ({ counts, lists }) => {
    for (const array of [
      counts.open,
      counts.layoutCounts,
      ...lists.flatMap(({ placements, layoutCounts }) => [placements, layoutCounts]),
    ])
      array.fill(1);
  });
  expect(countBySearch(constraints, { steps: PLENTY })).toEqual({ ...right, unhit });
});

test("a workspace is sized from the yard, and only a small one is kept", () => {
  const borrow = (size, kinds) => withWorkspace({ size, kinds }, (workspace) => workspace);
  expect(borrow(3, 2).counts.open).toHaveLength(2 * 18);
  expect(borrow(3, 1)).toBe(borrow(3, 2));
  expect(borrow(3, 3).counts.open).toHaveLength(3 * 18);
  expect(new Set([borrow(100, 1), borrow(100, 1)]).size).toBe(2);
});

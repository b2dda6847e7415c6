import { expect, test } from "vitest";
import { withShare } from "../../src/work/budget.ts";

/** Work that takes so many steps, and says how many it was given. */
const taking = (steps) => (budget) => {
  const given = budget.steps;
  budget.steps -= steps;
  return given;
};

test("a share is charged for what it used, overdraft included", () => {
  const budget = { steps: 100 };
  expect([withShare(budget, 30, taking(10)), budget.steps]).toEqual([30, 90]);
  expect([withShare(budget, 30, taking(95)), budget.steps]).toEqual([30, -5]);
});

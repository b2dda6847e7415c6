import { expect, test } from "vitest";
import { exactOrEstimate, withShare } from "../src/budget.ts";

/** Work that takes so many steps, and says how many it was given. */
const taking = (steps) => (budget) => {
  const given = budget.steps;
  budget.steps -= steps;
  return given;
};

const givingUp = (budget) => {
  budget.steps = 0;
  return undefined;
};

test("a share is charged for what it used, overdraft included", () => {
  const budget = { steps: 100 };
  expect([withShare(budget, 30, taking(10)), budget.steps]).toEqual([30, 90]);
  expect([withShare(budget, 30, taking(95)), budget.steps]).toEqual([30, -5]);
});

test("an exact answer needs no estimate, even when it is 0", () => {
  const budget = { steps: 0 };
  expect([exactOrEstimate(budget, taking(7), taking(1000)), budget.steps]).toEqual([0, -7]);
});

test("an estimate gets as many steps as the count had, or its own number, and is charged too", () => {
  const [same, own] = [{ steps: 100 }, { steps: 100 }];
  expect([exactOrEstimate(same, givingUp, taking(40)), same.steps]).toEqual([100, -40]);
  expect([exactOrEstimate(own, givingUp, taking(10), 25), own.steps]).toEqual([25, -10]);
});

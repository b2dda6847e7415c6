import { readFileSync } from "node:fs";
import { POSITION_STEPS } from "@digfield/common";
import { Random } from "@digfield/grid";
import { afterEach, expect, test, vi } from "vitest";
import { at, expectError } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { setupFrom } from "../../../src/options.ts";
import { dealBudget } from "../../../src/solver/deal/limits.ts";
import { createNoGuess, load } from "../../../src/solver/index.ts";

vi.mock("../../../src/solver/deal/limits.ts", { spy: true });
afterEach(() => {
  vi.restoreAllMocks();
  vi.clearAllMocks();
});

test.each([
  { rows: 7, columns: 100, mines: 200, grade: "cases" },
  { rows: 16, columns: 30, mines: 150, grade: "cases", opening: at(8, 15) },
  { rows: 100, columns: 100, mines: 2500, grade: "cases", opening: at(50, 50) },
  { rows: 100, columns: 100, falseFlags: 2000, trueFlags: 1000 },
])("all the tries at %j share one budget, and stop when it is spent", { tags: ["slow"] }, (board) => {
  const budget = { steps: 10_000_000 };
  dealBudget.mockReturnValueOnce(budget);
  expectError(() => createNoGuess({ ...board, seed: 1 }), "too-crowded", /turned up/);
  expect(dealBudget).toHaveBeenCalledOnce();
  expect(budget.steps).toBeLessThanOrEqual(0);
  expect(budget.steps).toBeGreaterThan(-500_000);
});

test("a smaller budget gives the same board or none", { tags: ["slow"] }, () => {
  const options = { rows: 12, columns: 14, mines: 45, grade: "suppose", opening: at(3, 3), seed: "custom" };
  const answers = new Set();
  for (let steps = 10_000; steps < 50_000_000; steps *= 2) {
    dealBudget.mockReturnValueOnce({ steps });
    try {
      answers.add(createNoGuess(options).save().layout.join());
    } catch ({ code }) {
      answers.add(code);
    }
  }
  expect([...answers]).toEqual(["too-crowded", createNoGuess(options).save().layout.join()]);
});

test("a deal whose budget runs out is an error, never an ordinary board", () => {
  dealBudget.mockReturnValueOnce({ steps: 100_000 });
  expectError(
    () => createNoGuess({ falseFlags: 70, trueFlags: 0, seed: 1 }),
    "too-crowded",
    /needs no guess/,
  );
});

test("a level or a difficulty has more to spend than a custom board, however it is asked for", () => {
  const stepsOf = (options) => dealBudget(setupFrom(options)).steps;
  const custom = stepsOf({ rows: 16, columns: 30, mines: 150 });
  expect(custom).toBeLessThanOrEqual(POSITION_STEPS);
  for (const named of [{ level: "expert" }, { rows: 9, columns: 9, mines: 10 }, { difficulty: "medium" }])
    expect(stepsOf(named)).toBeGreaterThan(10 * custom);
});

test.each([{}, { grade: "cases" }])("a save cannot get a deal of %j past the solver's limit", (grade) => {
  const save = { ...Field.create({ rows: 101, columns: 101, mines: 2500 }).save(), ...grade };
  const field = load({ ...save, firstClick: "no-guess" });
  const draws = vi.spyOn(Random.prototype, "below");
  expectError(() => field.reveal(at(0, 0)), "limit-exceeded", /For a no-guess board, rows .* 100/);
  expect(draws).not.toHaveBeenCalled();
});

test("a board that is too big is refused before any flag is laid", () => {
  const draws = vi.spyOn(Random.prototype, "below");
  const board = { rows: 1000, columns: 1000, falseFlags: 900_000, trueFlags: 0 };
  expectError(() => createNoGuess(board), "limit-exceeded", /For a no-guess board, rows/);
  expect(draws).not.toHaveBeenCalled();
});

test("seeds keep their custom boards", () => {
  const pinned = JSON.parse(
    readFileSync(new URL("../../fixtures/graded/custom-seeds.json", import.meta.url), "utf8"),
  );
  expect(pinned).toHaveLength(6);
  for (const { options, layout } of pinned) expect(createNoGuess(options).save().layout).toEqual(layout);
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { setupFrom } from "../../../src/options.ts";
import { withProver } from "../../../src/solver/deal/prover.ts";
import { solve, TECHNIQUES } from "../../../src/solver/index.ts";

/** How many safe cells each technique leaves hidden, in the layout that `Field.create` deals. */
const leftBy = (options, budget = { steps: Number.POSITIVE_INFINITY }) =>
  withProver(setupFrom(options), budget, (prover) => {
    prover.start(prover.draw(new Random(options.seed)));
    return TECHNIQUES.map((hardest) => prover.playOn(hardest));
  });

const gradeOf = (options) => TECHNIQUES[leftBy(options).indexOf(0)] ?? "guess";

test("a layout is first won by the technique that grades its solution", () => {
  const grades = new Set();
  // Few boards are won by cases, and the last two are.
  for (const seed of [...Array(200).keys(), 1210, 3104]) {
    const options = {
      rows: 5,
      columns: 6,
      falseFlags: 7,
      trueFlags: seed % 2 ? 3 : 0,
      seed,
      opening: at(0, 0),
    };
    const { grade } = solve(Field.create(options));
    grades.add(grade);
    expect(gradeOf(options)).toBe(grade);
  }
  expect(grades).toEqual(new Set([...TECHNIQUES, "guess"]));
});

test.each([
  [1, 30, 3, 1],
  [30, 1, 3, 0],
  [2, 20, 5, 2],
  [12, 14, 28, 12],
])("so is one of %i by %i with %i and %i flags", (rows, columns, falseFlags, trueFlags) => {
  for (let seed = 0; seed < 25; seed++) {
    const options = { rows, columns, falseFlags, trueFlags, seed, opening: at(0, 0) };
    expect(gradeOf(options)).toBe(solve(Field.create(options)).grade);
  }
});

test("play stops when the budget is spent, so a harder technique gets no credit for an easier one's work", () => {
  const options = { rows: 5, columns: 6, falseFlags: 7, trueFlags: 0, seed: 1210, opening: at(0, 0) };
  const budget = { steps: 1e9 };
  const full = leftBy(options, budget);
  const cost = 1e9 - budget.steps;
  for (let steps = 0; steps < cost; steps += Math.ceil(cost / 50)) {
    const left = leftBy(options, { steps });
    const cut = left.findIndex((count, index) => count !== full[index]);
    if (cut >= 0) expect(new Set(left.slice(cut)).size).toBe(1);
  }
  expect(leftBy(options, { steps: cost / 10 }).at(-1)).toBeGreaterThan(0);
});

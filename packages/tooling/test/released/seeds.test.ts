// `fixtures/seeds.json` is what the first release dealt for these options. Never change it.
import { expect, test } from "vitest";
import { Yard } from "../../../bonedig/src/index.ts";
import { Random } from "../../../grid/src/index.ts";
import { Field } from "../../../truefalse/src/index.ts";
import { createNoGuess } from "../../../truefalse/src/solver/index.ts";
import { at } from "../expect.ts";
import released from "../fixtures/seeds.json";

const YARDS = [{ seed: 42 }, { seed: "42" }, { seed: "é" }, { seed: 1, size: 4, lines: [4, 4, 3] }];
const FIELDS = [
  { seed: 42 },
  { seed: "42" },
  { seed: "a", difficulty: "medium", rows: 6, columns: 9 },
  { seed: "b", difficulty: "hard", opening: at(2, 7) },
  { seed: "c", rows: 16, columns: 30, falseFlags: 60, trueFlags: 0, opening: at(0, 0) },
  { seed: "d", rows: 8, columns: 8, falseFlags: 9, trueFlags: 5 },
];

test("a seed draws the numbers that it drew in the first release", () => {
  const random = new Random("rex");
  expect([random.below(1000), random.shuffle([1, 2, 3, 4, 5]), new Random(42).below(1e6)]).toEqual(
    released.random,
  );
});

test("a seed deals the board that it dealt in the first release", () => {
  expect(YARDS.map((options) => Yard.create(options).save())).toMatchObject(released.yards);
  expect(FIELDS.map((options) => Field.create(options).save())).toMatchObject(released.fields);
  expect(FIELDS.map((options) => createNoGuess(options).save())).toMatchObject(released.noGuessFields);
});

import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Yard } from "../../src/index.ts";
import { analyze, autoplay, hint, review, sample } from "../../src/solver/index.ts";

const yard = Yard.fromLayout(["AA.", "...", "..."]).dig(at(0, 0)).game;
const view = yard.view();

test.each([
  ["hint", (options) => hint(view, options)],
  ["analyze", (options) => analyze(view, options)],
  ["autoplay", (options) => autoplay(yard, options)],
  ["sample", (options) => sample(view, options)],
])("%s refuses options that it would ignore", (_, call) => {
  expectError(() => call({ strength: "easy" }), "invalid-option", /option/);
  expectError(() => call(0), "invalid-option", /option/);
  expect(() => call(undefined)).not.toThrow();
});

test("a function with no options can be passed to map", () => {
  expect([yard.save()].map(Yard.load).map(review)).toEqual([review(yard)]);
});

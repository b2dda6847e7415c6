import { expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import manifest from "../package.json";
import { Field } from "../src/index.ts";
import undealt from "./fixtures/graded/save-v2-graded.json";

test("importing and using the solver does not change what the engine does", async () => {
  expectError(() => Field.load(undealt), "foreign-save", /Only the solver/);
  const { load } = await import("../src/solver/index.ts");
  expect(load(undealt).save()).toEqual(undealt);
  expectError(() => Field.load(undealt), "foreign-save", /Only the solver/);
  expect(manifest.sideEffects).toBe(false);
});

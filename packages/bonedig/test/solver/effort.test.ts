import { expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { Yard } from "../../src/index.ts";
import { analyze } from "../../src/solver/index.ts";

const view = Yard.create({ size: 6, lines: [3, 2, 2, 1], touching: false }).view();

test("effort decides whether a position is counted, and only an estimate has an error", () => {
  expect(analyze(view, { effort: 1e-9 })).toMatchObject({ exact: false, error: expect.any(Number) });
  expect(Object.keys(analyze(view, { effort: Infinity }))).toEqual(["exact", "layouts", "bone"]);
  expect(analyze(view, { effort: Infinity })).toEqual({ ...analyze(view), exact: true });
});

test.each([0, -1, Number.NaN, "2", null])("an effort of %o is refused", (effort) =>
  expectError(() => analyze(view, { effort }), "invalid-option", /effort/),
);

test("options are a record of known names", () => {
  expectError(() => analyze(view, { efort: 2 }), "invalid-option", /efort/);
  expectError(() => analyze(view, "hard"), "invalid-option");
  expectError(() => analyze(view, 10), "invalid-option", /options must be an object, not 10/);
});

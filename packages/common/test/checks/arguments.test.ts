import { expect, test } from "vitest";
import { checkOptions } from "../../src/index.ts";

const KNOWN = ["rows", "columns", "level", "firstClick", "first-cell", "seed"];

test.each([
  ["levle", "level"],
  ["row", "rows"],
  ["Columns", "columns"],
  ["first-click", "firstClick"],
  ["firstCell", "first-cell"],
])("the error for the option %s suggests %s", (typed, nearest) => {
  expect(() => checkOptions({ [typed]: 1 }, KNOWN)).toThrow(
    `There is no option "${typed}". Did you mean "${nearest}"?`,
  );
});

test.each(["colour", "x", "r".repeat(1_000_000)])(
  "an option that is like none gets only the list (%#)",
  (typed) => {
    expect(() => checkOptions({ [typed]: 1 }, KNOWN)).toThrow(/"\. Use rows, columns, level/);
  },
);

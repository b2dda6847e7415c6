import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../src/shell.ts";
import { ROOT } from "../../src/workspace.js";
import { breaks } from "./promised.js";

const released = JSON.parse(readFileSync(new URL("../fixtures/released.json", import.meta.url), "utf8"));

test.each([
  ["import", released.libraries],
  ["require", released.libraries],
  ["command", released.command],
])("a program written against the first release sees the same by %s", (way, seen) => {
  const printed = run(ROOT, [process.execPath, "packages/tooling/test/released/program.js", ROOT, way]);
  expect(breaks(seen, JSON.parse(printed))).toEqual([]);
});

test.each([
  ["a field that is gone", { a: null }, {}],
  ["other odds", { a: [0.5] }, { a: [0.500001] }],
  ["a longer list", { a: [1] }, { a: [1, 2] }],
  ["another type", { a: [] }, { a: {} }],
])("%s is a break", (_, before, after) => {
  expect(breaks(before, after)).toHaveLength(1);
});

test("a new field, or rounding in the odds, is no break", () => {
  expect(breaks({ a: 0.3 }, { a: 0.1 + 0.2, b: 1 })).toEqual([]);
});

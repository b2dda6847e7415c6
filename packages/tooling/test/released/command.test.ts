// `fixtures/released-command.json` is what `useCommand` returned for the first release. Never change it.
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../src/shell.ts";
import { ROOT } from "../../src/workspace.js";
import released from "../fixtures/released-command.json";
import { breaks, plain } from "./promised.ts";
import { useCommand } from "./use-command.ts";

test("the documented flags, JSON lines and exit statuses work as they were released", {
  tags: ["slow"],
  timeout: 180_000,
}, () => {
  const today = useCommand(join(ROOT, "packages/example-cli/dist/bin.js"), temporaryFolder());
  expect(breaks(released, plain(today))).toEqual([]);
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

import { readFileSync } from "node:fs";
import { POSITION_STEPS } from "@digfield/common";
import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { propagate } from "../../../src/solver/exact/propagate.ts";
import { split } from "../../../src/solver/exact/split.ts";
import { Workspace } from "../../../src/solver/exact/workspace.ts";
import { cellAt, EMPTY, FALSE, TRUE } from "../../../src/solver/model/packing.ts";
import { puzzleOf } from "../../../src/solver/model/puzzle.ts";
import { assessed } from "../assessed.ts";

const EXAMPLE = parseView("false-flags: 2\ntrue-flags: 1\n. 1/0 . 1/0 . . . 0/1\n. . . . . . . .");
const COSTLIEST = parseView(readFileSync(new URL("../../fixtures/costliest.txt", import.meta.url), "utf8"));

test("the example in docs/methods/field-odds.md has the numbers given there", () => {
  const puzzle = puzzleOf(EXAMPLE);
  expect(propagate(puzzle, { steps: 1000 })).toBe(true);
  const components = split(new Workspace(puzzle.table), puzzle);
  expect(components.map((component) => component.map(({ cells, domain }) => [cells.length, domain]))).toEqual(
    [
      [
        [3, EMPTY | FALSE],
        [2, EMPTY | FALSE],
        [3, EMPTY | FALSE],
      ],
      [[3, EMPTY | TRUE]],
    ],
  );
  const { logLayouts, odds } = assessed(EXAMPLE);
  expect(Math.exp(logLayouts)).toBeCloseTo(39, 9);
  expect([0, 2, 4, 5, 6].map((column) => 39 * odds.falseFlag[cellAt(puzzle.table, 0, column)])).toEqual(
    [9, 6, 9, 6, 0].map((layouts) => expect.closeTo(layouts, 9)),
  );
});

test("the costliest hard position known takes a small part of the steps that it may", () => {
  expect(assessed(COSTLIEST).cost).toBeLessThan(POSITION_STEPS / 20);
});

test("a count with too few steps falls back to an estimate", () => {
  expect(assessed(COSTLIEST, 100_000)).toMatchObject({ logLayouts: undefined, cost: 100_000 });
});

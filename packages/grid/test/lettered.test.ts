import { expect, test } from "vitest";
import { at } from "../../tooling/test/expect.ts";
import { formatBoard, formatColumn, formatLettered, parseLettered } from "../src/index.ts";

test("S4: B7 is row 7, column 2, however it is typed", () => {
  expect(formatLettered(at(6, 1))).toBe("B7");
  expect(["B7", " b7", "b-7", "b 7", "B,07"].map(parseLettered)).toEqual(new Array(5).fill(at(6, 1)));
  expect(["7", "b", "b7x", "hint 7", ""].map(parseLettered)).toEqual(new Array(5).fill(undefined));
});

test("columns go on past Z, and every cell reads back", () => {
  expect([0, 25, 26, 701, 702].map(formatColumn)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
  for (let index = 0; index < 1000; index++)
    expect(parseLettered(formatLettered(at(index, index)))).toEqual(at(index, index));
});

test("a board may have lettered columns", () => {
  expect(formatBoard([[".", "X"]], { lettered: true })).toBe("    A  B\n 1  .  X");
});

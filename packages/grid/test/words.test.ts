import { expect, test } from "vitest";
import { formatPosition } from "../src/index.ts";

test("a position is written as people count, whether or not it is on a board", () => {
  expect(formatPosition({ row: 0, column: 9 })).toBe("row 1, column 10");
  expect(formatPosition({ row: -1, column: 0.1 - 1 })).toBe("row 0, column 0.1");
});

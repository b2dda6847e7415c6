import { expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { formatBoard, parseBoard } from "../src/index.ts";

// The games' own tests cover the many forms of a board. These use a notation of a third game.
const notation = {
  cell: (text) => ({ "#": true, ".": false })[text],
  legend: "Use # and .",
  maxSide: 12,
  headers: ["par"],
};

test("a third game reads its cells and headers", () => {
  const { cells, headers, line } = parseBoard("A puzzle\nPar = 7\n\n# .\n. #\n. .", notation);
  expect(cells.toArray()).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
  expect(headers.get("par")).toEqual({ value: "7", line: 2 });
  expect(line).toBe(4);
});

test("formatBoard lines up, and parseBoard reads it back", () => {
  expect(formatBoard([["#", "."]])).toBe("    1  2\n 1  #  .");
  expect(formatBoard([["#", "."]], { width: 1, paint: (text, { column }) => `<${text}${column}>` })).toBe(
    "   1 2\n 1 <#0> <.1>",
  );
  const cells = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 11 }, (_, column) => row > column),
  );
  const text = formatBoard(cells.map((row) => row.map((on) => (on ? "#" : "."))));
  expect(parseBoard(text, notation).cells.toArray()).toEqual(cells);
});

test("a game whose cells look like a frame or a quote keeps them", () => {
  const maze = {
    ...notation,
    cell: (text) => ("+-|.<>".includes(text) && text.length === 1 ? text : undefined),
  };
  const rows = ["+--+", "|<-|", ">..|", "----"];
  const { cells } = parseBoard(["```", ...rows, "```"].join("\n"), maze);
  expect(cells.toArray().map((row) => row.join(""))).toEqual(rows);
});

test("limits are named", () => {
  expectError(() => parseBoard("#.\n".repeat(13), notation), "limit-exceeded", /Line 13: .* 12 rows/);
  expectError(() => parseBoard("#".repeat(13), notation), "limit-exceeded", /12 columns/);
  expectError(() => parseBoard("#\n".repeat(5000), notation), "limit-exceeded", /12 rows/);
  expectError(() => parseBoard("a".repeat(200_000), notation), "limit-exceeded", /100,000 characters/);
  expectError(() => parseBoard(" ".repeat(2 ** 25 + 1), notation), "limit-exceeded", /32 MB/);
  for (const line of ["ab ", "|", " "])
    expectError(
      () => parseBoard(`${line.repeat(30_000)}\n`.repeat(350), notation),
      "limit-exceeded",
      /too long/,
    );
  expectError(() => parseBoard(7, notation), "invalid-text", /string/);
});

import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { hint } from "../../../src/solver/index.ts";

const textFor = (falses, trues, rows) =>
  hint(parseView(`false-flags: ${falses}\ntrue-flags: ${trues}\n${rows}`)).text;

test("hints read as a friend would say them", () => {
  const texts = [
    textFor(1, 1, "0/1 . .\n. . ."),
    textFor(1, 1, "0/0 0/0 0/0 0/0\n1/0 1/0 1/0 0/0\n. . 1/1 0/0\n. . 1/1 0/0"),
    textFor(3, 0, "1 1 2 1\n. . . .\n. . . ."),
    textFor(1, 1, "1/1 . .\n. 1/1 1/0"),
    textFor(1, 0, ". 1 . !"),
    textFor(2, 0, ". . .\n. . ."),
  ];
  expect(texts).toMatchInlineSnapshot(`
    [
      "Row 1, column 2 is safe. The 0/1 in row 1, column 1 has no false-flags around it.",
      "Row 3, column 1 is safe. The 1/0 in row 2, column 3 has 1 hidden neighbour for its one false-flag, so it puts a false-flag in row 3, column 2. That gives the 1/0 in row 2, column 1 its one false-flag, so there is none in this cell.",
      "Row 2, column 3 is safe. The 1 in row 1, column 2 allows at most 1 mine in row 2, column 2 or this cell. That leaves the 2 in row 1, column 3 just enough room for its 2 mines, so it puts a mine in row 2, column 4. That gives the 1 in row 1, column 4 its one mine, so there is none in this cell.",
      "Row 1, column 3 is safe. The 1/1 in row 1, column 1 has 2 hidden neighbours for its 2 flags of either kind, so it puts a flag in row 1, column 2. That gives the 1/0 in row 2, column 3 its one flag of either kind, so there is none in this cell.",
      "Row 1, column 4 is safe. The 1 in row 1, column 2 needs at least 1 mine in row 1, column 1 or row 1, column 3. That gives the board its one mine, so there is none in this cell. Your flag must come off it first.",
      "No cell can be proven safe, so this is a guess. Try row 1, column 1: its risk of a mine is 33%.",
    ]
  `);
});

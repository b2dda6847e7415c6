import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { hint } from "../../../src/solver/index.ts";

const textFor = (falses, trues, rows) =>
  hint(parseView(`false-flags: ${falses}\ntrue-flags: ${trues}\n${rows}`)).text;

test("hints read as plain sentences", () => {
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
      "Row 3, column 1 is safe. The 1/0 in row 2, column 1 counts 1 flag in all, and already has it, in row 3, column 2. That is the last of 2 steps.",
      "Row 2, column 3 is safe. The 1 in row 1, column 1 must have its mine in the cells that it shares with the 1 in row 1, column 2. That fills the second 1, so its other neighbours are safe.",
      "Row 2, column 1 is safe. The 1/1 in row 1, column 1 needs 1 true-flag, and only 1 cell around it can hold it. That is the last of 2 steps.",
      "Row 1, column 4 is safe. The board has 1 mine. The 1 in row 1, column 2 needs 1, which leaves none. Your flag in row 1, column 4 is wrong, so it is not counted. Remove your flag from it first.",
      "No cell can be proven safe, so this is a guess. Try row 1, column 1: its risk of a mine is 33%.",
    ]
  `);
});

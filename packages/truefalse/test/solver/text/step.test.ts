import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { analyze, hint } from "../../../src/solver/index.ts";
import { scattered } from "../plain.ts";
import { expectFollows } from "../proof/plain-steps.ts";

/** The texts of a hint's last step and its substeps, once every step has been checked. */
function lastStep(mines, rows) {
  const view = parseView(`mines: ${mines}\n${rows.replaceAll(" ", "\n")}`);
  const { steps } = hint(view);
  const known = new Map();
  for (const step of steps) expectFollows(view, known, step);
  const { technique, substeps, text } = steps.at(-1);
  return [...substeps.map((one) => `${one.depth}: ${one.text}`), `${technique}: ${text}`];
}

test("a position that needs cases gets them a step each", () => {
  expect(lastStep(10, ".2.... .4.4.2 ...... .2.4.2 1..... ......")).toMatchInlineSnapshot(`
    [
      "1: Suppose that row 4, column 1 is a mine.",
      "2: Take two cases. First, suppose also that row 3, column 3 is a mine.",
      "2: The 2 in row 4, column 2 already has its 2 mines, in row 3, column 3 and row 4, column 1. So its 5 other neighbours would be safe.",
      "2: The 4 in row 2, column 2 can have only 1 mine away from the 2 in row 1, column 2, so they share at least 3. That is too many for the 2.",
      "1: If row 3, column 3 were a mine, then in the end the 2 in row 1, column 2 could not be met. That leaves the other case: row 3, column 3 would be safe.",
      "1: The 4 in row 2, column 2 can have only 2 mines away from the 2 in row 1, column 2, so they share at least 2. That fills the 2, so the 4 would need 2 outside the shared cells. Row 3, columns 1 and 2 would be mines.",
      "1: The 2 in row 4, column 2 would have 3 mines around it, which is too many.",
      "cases: If row 4, column 1 were a mine, every case would end in a contradiction. The same goes for every undecided cell that touches the same clues, so row 4, column 1; row 4, column 3; row 5, column 2; and row 5, column 3 are safe.",
    ]
  `);
});

test("a proof by counting comes with the clues and groups that add up to it", () => {
  expect(lastStep(10, "...... 4...32 ...... 23.... 1...1. ......")).toMatchInlineSnapshot(`
    [
      "1: Suppose that row 1, column 3 is a mine.",
      "1: The board has 10 mines, of which 1 is supposed, so 9 are left. These 4 clues share no undecided cell, and need 4 + 3 + 1 + 1 = 9, which leaves none. So all 5 other undecided cells would be safe.",
      "1: The 3 in row 4, column 2 must have its 3 mines in the cells that it shares with the 2 in row 4, column 1. That is too many for the 2.",
      "cases: If row 1, column 3 were a mine, then in the end the 2 in row 4, column 1 could not be met. The same goes for every undecided cell that touches none of these clues, so rows 1, 2 and 6, column 3 are safe.",
    ]
  `);
  expect(lastStep(11, "12..21 ...... 2.2... ....2. .3.23. 1.....")).toMatchInlineSnapshot(`
    [
      "1: Suppose that row 4, column 4 is a mine.",
      "2: How many mines can the group of 21 cells around these 6 clues hold? Suppose it holds at least 8 mines.",
      "3: Take two cases. First, suppose also that row 2, column 3 is safe.",
      "3: The group was to hold at least 8 mines. These 4 clues share no undecided cell, and take 2 + 2 + 1 + 1 = 6. But only 1 other cell could hold the remaining 2.",
      "2: If row 2, column 3 were safe, then in the end the group's count would not add up. That leaves the other case: row 2, column 3 would be a mine.",
      "2: The 2 in row 3, column 3 already has its 2 mines, in row 2, column 3 and row 4, column 4. So its 6 other neighbours would be safe.",
      "2: The 2 in row 3, column 1 needs 2 mines, and only 2 cells around it can hold them. So rows 2 and 4, column 1 would be mines.",
      "2: The 2 in row 1, column 2 already has its 2 mines, in row 2, columns 1 and 3. So row 1, column 3 would be safe.",
      "2: The group was to hold at least 8 mines, of which 3 are supposed, so 5 are left. These 3 clues share no undecided cell, and take 2 + 1 + 1 = 4. But no other cell could hold the remaining 1.",
      "1: That cannot be, so this group of 21 cells holds at most 7 mines.",
      "1: The board has 11 mines, of which 1 is supposed, so 10 are left. The group just counted and the 1 in row 6, column 1 share no undecided cell, and take at most 7 + 1 = 8. But only 1 other cell could hold the remaining 2.",
      "cases: If row 4, column 4 were a mine, every case would end in a contradiction. So row 4, column 4 is safe.",
    ]
  `);
});

test("steps fit in 300 characters on crowded boards with few easy clues", { tags: ["slow"] }, () => {
  const lengths = [];
  for (let seed = 0; seed < 1500; seed++) {
    const options = { rows: 6, columns: 6, falseFlags: 11, trueFlags: 6, seed };
    const view = scattered(options, (_, random) => random.below(5) < 2);
    if (view.cells.flat().some(({ falseNearby }) => falseNearby === 0)) continue;
    if (analyze(view).falseFlag.flat().includes(0))
      lengths.push(...hint(view).steps.map(({ text }) => text.length));
  }
  expect(lengths.length).toBeGreaterThan(500);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(300);
});

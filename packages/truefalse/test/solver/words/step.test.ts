import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { analyze, hint } from "../../../src/solver/index.ts";
import { scattered } from "../plain.ts";
import { expectFollows } from "../steps/plain-steps.ts";

/** The text of a hint's last step, once every step has been checked. */
function lastStep(mines, rows) {
  const view = parseView(`mines: ${mines}\n${rows.join("\n")}`);
  const { steps } = hint(view);
  const known = new Map();
  for (const step of steps) expectFollows(view, known, step);
  return `${steps.at(-1).technique}: ${steps.at(-1).text}`;
}

test("a position that needs cases gets them, or the count that settles it", () => {
  expect([
    lastStep(10, [". 2 . . . .", ". 4 . 4 . 2", ". . . . . .", ". 2 . 4 . 2", "1 . . . . .", ". . . . . ."]),
    lastStep(10, [". . . . . 1", ". 2 . 1 . .", ". . 2 . 3 .", ". . . . . .", ". . 2 . 3 .", ". 1 . . 2 ."]),
    lastStep(10, [". . . . . .", "4 . . . 3 2", ". . . . . .", "2 3 . . . .", "1 . . . 1 .", ". . . . . ."]),
    lastStep(10, ["1 . 2 2 2 .", ". . . . . 3", "2 . 3 . . .", ". . 2 . . 2", "2 . 2 . 2 .", ". . 1 . . ."]),
  ]).toMatchInlineSnapshot(`
    [
      "cases: Suppose r4c1 were a mine. If r3c1 is safe, that makes r3c2 and r3c3 mines, and the 2 in r4c2 would have too many mines. If r3c1 is a mine, that makes r3c2 and r3c3 safe, and the 4 in r2c2 would give the 2 in r1c2 too many mines. The same goes for cells like it, so r4c1, r4c3, r5c2 and r5c3 are safe.",
      "cases: Suppose r1c5 were a mine. If r4c4 is safe, that ends up breaking the 3 in r5c5. If r4c4 is a mine, that ends up breaking the 3 in r3c5. So r1c5 is safe.",
      "cases: Suppose row 1, column 3 were a mine. That leaves 9 mines to place, but with these 6 clues the board takes at least 10. The same goes for cells like it, so rows 1, 2 and 6, column 3 are safe.",
      "cases: Suppose row 2, column 2 were a mine. That leaves 9 mines to place, but with these 7 clues the board has room for at most 8. So row 2, column 2 is safe.",
    ]
  `);
});

test("steps fit in 300 characters on crowded boards with few easy clues", () => {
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

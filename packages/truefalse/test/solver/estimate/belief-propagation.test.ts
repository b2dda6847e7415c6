import { expect, test } from "vitest";
import { estimate } from "../../../src/solver/estimate/belief-propagation.ts";
import { assessed } from "../assessed.ts";
import { scattered } from "../plain.ts";

test("an estimate is near the exact odds, and its 0s and 1s are true", () => {
  for (let seed = 0; seed < 8; seed++) {
    const exact = assessed(scattered({ difficulty: "hard", seed }, (_, random) => random.below(5) < 2));
    const puzzle = exact.propagated;
    const rough = estimate(puzzle);
    const errors = puzzle.hidden.map((cell) => Math.abs(rough.falseFlag[cell] - exact.odds.falseFlag[cell]));
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.06);
    for (const flag of ["falseFlag", "trueFlag"]) {
      expect(
        puzzle.hidden.filter(
          (cell) => rough[flag][cell] % 1 === 0 && rough[flag][cell] !== exact.odds[flag][cell],
        ),
      ).toEqual([]);
    }
  }
});

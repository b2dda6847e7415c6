import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { puzzleOf } from "../../../src/solver/model/puzzle.ts";
import { byOneClue, byOverlap } from "../../../src/solver/proof/clues.ts";
import { applyDeduction, deductionStateOf } from "../../../src/solver/proof/deduction.ts";
import { DeductionCache, rankDeductions } from "../../../src/solver/proof/deduction-cache.ts";
import { scattered } from "../plain.ts";

test.each([0, 12])(
  "with %i true-flags, the cache returns what the techniques find without it",
  (trueFlags) => {
    const random = new Random(trueFlags);
    let overlaps = 0;
    for (let seed = 0; seed < 4; seed++) {
      const board = { rows: 10, columns: 12, falseFlags: 26, trueFlags, seed };
      const state = deductionStateOf(puzzleOf(scattered(board, (_, generator) => generator.below(5) < 2)));
      const cache = new DeductionCache(state);
      for (;;) {
        const alone = cache.byOneClue();
        const candidates = alone.length > 0 ? alone : cache.byOverlap();
        const technique = alone.length > 0 ? byOneClue : byOverlap;
        expect(candidates).toEqual(rankDeductions(state, technique(state, state.clues)));
        if (candidates.length === 0) break;
        if (alone.length === 0) overlaps++;
        const { finds } = applyDeduction(
          state.domains,
          candidates[random.below(candidates.length)].deduction,
        );
        for (const { cell } of finds) cache.forget(cell);
      }
    }
    expect(overlaps).toBeGreaterThan(5);
  },
);

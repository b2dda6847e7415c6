import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { puzzleOf } from "../../../src/solver/model/puzzle.ts";
import { Agenda, candidatesOf } from "../../../src/solver/proof/agenda.ts";
import { byOneClue, byOverlap } from "../../../src/solver/proof/clues.ts";
import { sketchOf, take } from "../../../src/solver/proof/deduction.ts";
import { scattered } from "../plain.ts";

test.each([0, 12])("with %i true-flags, an agenda finds what the techniques find afresh", (trueFlags) => {
  const random = new Random(trueFlags);
  let overlaps = 0;
  for (let seed = 0; seed < 4; seed++) {
    const board = { rows: 10, columns: 12, falseFlags: 26, trueFlags, seed };
    const sketch = sketchOf(puzzleOf(scattered(board, (_, dice) => dice.below(5) < 2)));
    const agenda = new Agenda(sketch);
    for (;;) {
      const alone = agenda.byOneClue();
      const candidates = alone.length > 0 ? alone : agenda.byOverlap();
      const technique = alone.length > 0 ? byOneClue : byOverlap;
      expect(candidates).toEqual(candidatesOf(sketch, technique(sketch, sketch.clues)));
      if (candidates.length === 0) break;
      if (alone.length === 0) overlaps++;
      const { finds } = take(sketch.domains, candidates[random.below(candidates.length)].deduction);
      for (const { cell } of finds) agenda.forget(cell);
    }
  }
  expect(overlaps).toBeGreaterThan(5);
});

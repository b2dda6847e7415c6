import { expect, test } from "vitest";
import { parseView } from "../../../src/index.ts";
import { isFiftyFifty } from "../../../src/solver/advice/fifty-fifty.ts";
import { Workspace } from "../../../src/solver/count/workspace.ts";
import { positionOf } from "../../../src/solver/model/packing.ts";
import { assessed } from "../assessed.ts";
import { perfectWins, showingsOf } from "../guess/plain-play.ts";
import { scattered } from "../plain.ts";

function fiftyFifties(view) {
  const assessment = assessed(view);
  const { hidden, numbering } = assessment.settled;
  return hidden
    .filter((cell) => isFiftyFifty(new Workspace(numbering), assessment, cell, { steps: 1e8 }))
    .map((cell) => positionOf(numbering, cell));
}

test.each([
  ["a pair against the wall", 2, "mines: 1\n.10\n.10"],
  ["a pair that a safe cell could settle", 0, "mines: 1\n.1.."],
  ["a block of four", 4, "mines: 3\n..10\n..21\n12.1\n0111"],
])("%s has %i cells that must be guessed", (_, cells, text) => {
  expect(fiftyFifties(parseView(text))).toHaveLength(cells);
});

test.each([0, 2])("with %i true-flags, taking one at once wins as often as perfect play", (trueFlags) => {
  let found = 0;
  for (let seed = 0; seed < 400; seed++) {
    const view = scattered(
      { rows: 3, columns: 5, falseFlags: 4, trueFlags, seed },
      (_, random) => random.below(4) > 0,
    );
    const cells = fiftyFifties(view);
    if (cells.length === 0) continue;
    const { showings, indexOf } = showingsOf(view);
    const wins = perfectWins(showings);
    for (const cell of cells) expect(wins[indexOf(cell)]).toBe(Math.max(...wins));
    found++;
  }
  expect(found).toBeGreaterThan(10);
});

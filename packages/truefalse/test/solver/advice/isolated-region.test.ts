import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field, parseView } from "../../../src/index.ts";
import { isolatedRegionOf } from "../../../src/solver/advice/isolated-region.ts";
import { Workspace } from "../../../src/solver/exact/workspace.ts";
import { analyze, review } from "../../../src/solver/index.ts";
import { positionOf } from "../../../src/solver/model/packing.ts";
import { assessed } from "../assessed.ts";
import { scattered } from "../plain.ts";
import { outcomeTableOf, perfectWins } from "./guess/plain-play.ts";

/** The isolated region of each cell that has one. */
function sealedRegions(view) {
  const assessment = assessed(view);
  const { hidden, table } = assessment.propagated;
  return hidden
    .filter((cell) => assessment.odds.falseFlag[cell] > 0 && assessment.odds.falseFlag[cell] < 1)
    .flatMap((cell) => isolatedRegionOf(new Workspace(table), assessment, cell, { steps: 1e8 }) ?? [])
    .map(({ cells, isFiftyFifty }) => ({
      cells: cells.map((cell) => positionOf(table, cell)),
      isFiftyFifty,
    }));
}

test.each([
  ["a pair against the wall", 2, "mines: 1\n.10\n.10"],
  ["a pair that a safe cell could resolve", 0, "mines: 1\n.1.."],
  ["a block of four", 4, "mines: 3\n..10\n..21\n12.1\n0111"],
])("%s has %i cells that must be guessed", (_, cells, text) => {
  expect(sealedRegions(parseView(text)).filter(({ isFiftyFifty }) => isFiftyFifty)).toHaveLength(cells);
});

test.each([0, 2])("with %i true-flags, guessing there at once wins as often as perfect play", (trueFlags) => {
  const found = { fiftyFifty: 0, other: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const view = scattered(
      { rows: 3, columns: 5, falseFlags: 4, trueFlags, seed },
      (_, random) => random.below(4) > 0,
    );
    const regions = sealedRegions(view);
    if (regions.length === 0) continue;
    const { outcomeTable, indexOf } = outcomeTableOf(view);
    const wins = perfectWins(outcomeTable);
    for (const { cells, isFiftyFifty } of regions) {
      const within = cells.map((cell) => wins[indexOf(cell)]);
      expect(isFiftyFifty ? Math.min(...within) : Math.max(...within)).toBe(Math.max(...wins));
      found[isFiftyFifty ? "fiftyFifty" : "other"]++;
    }
  }
  expect(Math.min(found.fiftyFifty, found.other)).toBeGreaterThan(10);
});

test("a loss on one mine in three cells behind proven mines is bad luck, though a cell was safe", () => {
  let field = Field.fromLayout([".......**", ".....*.*.", "*......*."], { classic: true });
  const solution = field.solution();
  for (const position of solution.positions()) {
    const isLeft = position.column === 8 || (position.row === 2 && position.column === 5);
    if (!isLeft && solution.get(position).content === "empty") field = field.reveal(position).game;
  }
  expect(analyze(field.view()).falseFlag[2][5]).toBe(0);
  const { moves, summary } = review(field.reveal(at(0, 8)).game);
  expect(moves.at(-1)).toMatchObject({ risk: expect.closeTo(1 / 3), safeCell: at(2, 5), better: null });
  expect(summary).toMatch(/^Bad luck\..* you had to guess in it/);
});

import { expect, test } from "vitest";
import { endgame } from "../../../../src/solver/advice/guess/endgame.ts";
import { enumerateLayouts } from "../../../../src/solver/advice/guess/enumerate.ts";
import { hint } from "../../../../src/solver/index.ts";
import { positionOf } from "../../../../src/solver/model/packing.ts";
import { assessed, withGuessContext } from "../../assessed.ts";
import { outcomeTableOf, perfectWins, stuckViews } from "./plain-play.ts";

const BOARDS = [
  { rows: 4, columns: 4, falseFlags: 5, trueFlags: 0 },
  { rows: 3, columns: 5, falseFlags: 5, trueFlags: 1 },
];
const smallViews = (options) => stuckViews(options, 100, (view) => assessed(view).logLayouts < Math.log(45));

function listed(view, most = 45, steps = 1e9) {
  const { puzzle, regions } = withGuessContext(view).context;
  const positions = regions.whole.cells.map((cell) => positionOf(puzzle.table, cell));
  return { positions, outcomeTable: enumerateLayouts(puzzle, regions.whole, most, { steps }) };
}

test.each(BOARDS)("on %j the hint wins as often as any cell, where the safest does not", (options) => {
  let safestIsWorse = 0;
  for (const view of smallViews(options)) {
    const { outcomeTable, indexOf } = outcomeTableOf(view);
    const wins = perfectWins(outcomeTable);
    expect(listed(view).outcomeTable.layouts).toBe(outcomeTable.length);
    expect(wins[indexOf(hint(view).position)]).toBe(Math.max(...wins));
    const risks = wins.map((_, cell) => outcomeTable.filter((layout) => layout[cell] === "F").length);
    if (wins[risks.indexOf(Math.min(...risks))] < Math.max(...wins)) safestIsWorse++;
  }
  expect(safestIsWorse).toBeGreaterThan(2);
});

test.each(BOARDS)("on %j it finds the best move in whatever order they are tried", (options) => {
  for (const view of smallViews(options)) {
    const plain = outcomeTableOf(view);
    const wins = perfectWins(plain.outcomeTable);
    const { positions, outcomeTable } = listed(view);
    const moves = [...positions.keys()];
    for (const first of [moves, moves.toReversed()]) {
      const move = endgame(outcomeTable, first, moves.length, { steps: 1e9 });
      expect(wins[plain.indexOf(positions[move])]).toBe(Math.max(...wins));
    }
  }
});

test("it gives up when the layouts or the steps pass their bounds", () => {
  const view = smallViews(BOARDS[0]).find((each) => outcomeTableOf(each).outcomeTable.length > 20);
  expect([listed(view, 20).outcomeTable, listed(view, 45, 100).outcomeTable]).toEqual([undefined, undefined]);
  const { positions, outcomeTable } = listed(view);
  expect(endgame(outcomeTable, [...positions.keys()], 2, { steps: 100 })).toBeUndefined();
});

import { expect, test } from "vitest";
import { endgame } from "../../../../src/solver/advice/guess/endgame.ts";
import { enumerateLayouts } from "../../../../src/solver/advice/guess/enumerate.ts";
import { hint } from "../../../../src/solver/index.ts";
import { positionOf } from "../../../../src/solver/model/packing.ts";
import { assessed, withGuessContext } from "../../assessed.ts";
import { perfectWins, showingsOf, stuckViews } from "./plain-play.ts";

const BOARDS = [
  { rows: 4, columns: 4, falseFlags: 5, trueFlags: 0 },
  { rows: 3, columns: 5, falseFlags: 5, trueFlags: 1 },
];
const smallViews = (options) => stuckViews(options, 100, (view) => assessed(view).logLayouts < Math.log(45));

function listed(view, most = 45, steps = 1e9) {
  const { puzzle, regions } = withGuessContext(view).context;
  const positions = regions.whole.cells.map((cell) => positionOf(puzzle.numbering, cell));
  return { positions, showings: enumerateLayouts(puzzle, regions.whole, most, { steps }) };
}

test.each(BOARDS)("on %j the hint wins as often as any cell, where the safest does not", (options) => {
  let safestIsWorse = 0;
  for (const view of smallViews(options)) {
    const { showings, indexOf } = showingsOf(view);
    const wins = perfectWins(showings);
    expect(listed(view).showings.layouts).toBe(showings.length);
    expect(wins[indexOf(hint(view).position)]).toBe(Math.max(...wins));
    const risks = wins.map((_, cell) => showings.filter((showing) => showing[cell] === "F").length);
    if (wins[risks.indexOf(Math.min(...risks))] < Math.max(...wins)) safestIsWorse++;
  }
  expect(safestIsWorse).toBeGreaterThan(2);
});

test.each(BOARDS)("on %j it finds the best move in whatever order they are tried", (options) => {
  for (const view of smallViews(options)) {
    const plain = showingsOf(view);
    const wins = perfectWins(plain.showings);
    const { positions, showings } = listed(view);
    const moves = [...positions.keys()];
    for (const first of [moves, moves.toReversed()]) {
      const move = endgame(showings, first, moves.length, { steps: 1e9 });
      expect(wins[plain.indexOf(positions[move])]).toBe(Math.max(...wins));
    }
  }
});

test("it gives up when the layouts or the steps pass their bounds", () => {
  const view = smallViews(BOARDS[0]).find((each) => showingsOf(each).showings.length > 20);
  expect([listed(view, 20).showings, listed(view, 45, 100).showings]).toEqual([undefined, undefined]);
  const { positions, showings } = listed(view);
  expect(endgame(showings, [...positions.keys()], 2, { steps: 100 })).toBeUndefined();
});

import { expect, test } from "vitest";
import { candidatesOf } from "../../../../src/solver/advice/guess/candidates.ts";
import { endgame } from "../../../../src/solver/advice/guess/endgame.ts";
import { enumerateLayouts } from "../../../../src/solver/advice/guess/enumerate.ts";
import { lookAhead } from "../../../../src/solver/advice/guess/look-ahead.ts";
import { positionsAfter } from "../../../../src/solver/advice/guess/outcomes.ts";
import { allocateOdds } from "../../../../src/solver/model/odds.ts";
import { positionOf } from "../../../../src/solver/model/packing.ts";
import { assessed, withGuessContext } from "../../assessed.ts";
import { outcomeTableOf, stuckViews } from "./plain-play.ts";

const BOARDS = [
  { rows: 5, columns: 5, falseFlags: 6, trueFlags: 0 },
  { rows: 4, columns: 5, falseFlags: 5, trueFlags: 1 },
];
const viewsOf = (options) =>
  stuckViews(options, 60, (view) => Math.abs(Math.exp(assessed(view).logLayouts) - 35) < 20);

test.each([
  { rows: 7, columns: 7, falseFlags: 11, trueFlags: 0 },
  { rows: 6, columns: 6, falseFlags: 7, trueFlags: 3 },
])(
  "on %j, a search to the end prefers the choice of two moves ahead to simpler ones",
  { tags: ["slow"] },
  (options) => {
    const isNearTheEnd = (view) => Math.abs(Math.exp(assessed(view).logLayouts) - 2000) < 1500;
    const record = { safest: [0, 0], byHeuristics: [0, 0], shallow: [0, 0] };
    for (const view of stuckViews(options, 150, isNearTheEnd)) {
      const { workspace, context } = withGuessContext(view);
      const { puzzle, odds, regions } = context;
      const candidates = candidatesOf(context, 16);
      const [shallow, deep] = [1, 2].map((depth) =>
        lookAhead(workspace, context, candidates, depth, { steps: 1e9 }),
      );
      const [safest] = puzzle.hidden.toSorted((a, b) => odds.falseFlag[a] - odds.falseFlag[b]);
      const outcomeTable = enumerateLayouts(puzzle, regions.whole, 3500, { steps: 1e9 });
      const beats = (...cells) => {
        const [challenger, holder] = cells.map((cell) => regions.whole.cells.indexOf(cell));
        return (
          challenger !== holder &&
          endgame(outcomeTable, [holder, challenger], 2, { steps: 1e9 }) === challenger
        );
      };
      for (const [name, cell] of Object.entries({ safest, byHeuristics: candidates[0], shallow })) {
        if (beats(deep, cell)) record[name][0]++;
        if (beats(cell, deep)) record[name][1]++;
      }
    }
    for (const [won, lost] of [record.safest, record.byHeuristics]) expect(won).toBeGreaterThan(1.5 * lost);
    expect(record.shallow[0]).toBeGreaterThan(record.shallow[1]);
  },
);

test.each(BOARDS)("on %j, a cell's outcomes have the chances that plain enumeration gives", (options) => {
  for (const view of viewsOf(options)) {
    const { workspace, context } = withGuessContext(view);
    const { outcomeTable, indexOf } = outcomeTableOf(view);
    const [cell] = candidatesOf(context, 1);
    const index = indexOf(positionOf(context.puzzle.table, cell));
    const shown = outcomeTable.map((layout) => layout[index]).filter((each) => each !== "F");
    const unmatched = [...new Set(shown)].map((one) => shown.filter((each) => each === one).length);
    for (const { chance } of positionsAfter(workspace, context, cell, allocateOdds(context.puzzle), {
      steps: 1e9,
    })) {
      expect(unmatched).toContain(Math.round(chance * shown.length * 1e6) / 1e6);
      unmatched.splice(unmatched.indexOf(Math.round(chance * shown.length)), 1);
    }
    expect(unmatched.reduce((sum, layouts) => sum + layouts, 0)).toBeLessThanOrEqual(0.02 * shown.length);
  }
});

test("with no steps to spend, the first candidate stands", () => {
  for (const view of viewsOf(BOARDS[0]).slice(0, 10)) {
    const { workspace, context } = withGuessContext(view);
    const candidates = candidatesOf(context, 12).toReversed();
    expect(lookAhead(workspace, context, candidates, 2, { steps: 0 })).toBe(candidates[0]);
  }
});

import { expect, test } from "vitest";
import { parseView } from "../../../../src/index.ts";
import { cellAt, positionOf } from "../../../../src/solver/model/packing.ts";
import { withGuessContext } from "../../assessed.ts";
import { enumerate } from "../../plain.ts";
import { outcomeTableOf, stuckViews } from "./plain-play.ts";

/** For each hidden cell: how often it is a mine in a layout whose twin differs in just one pair or block around it. */
function twinShares(view) {
  const { hidden } = enumerate(view);
  const { outcomeTable } = outcomeTableOf(view);
  const shares = hidden.map(() => 0);
  const span = (cells, axis) =>
    1 +
    Math.max(...cells.map((cell) => hidden[cell][axis])) -
    Math.min(...cells.map((cell) => hidden[cell][axis]));
  for (const one of outcomeTable) {
    for (const other of outcomeTable) {
      const differ = [...one.keys()].filter((cell) => one[cell] !== other[cell]);
      const [height, width] = [span(differ, "row"), span(differ, "column")];
      const isShape = differ.length > 0 && height <= 2 && width <= 2 && differ.length === height * width;
      const mines = differ.filter((cell) => one[cell] === "F");
      const areTwins = differ.every((cell) => one[cell] === "F" || other[cell] === "F");
      const isChequered = mines.length === 1 || (span(mines, "row") === 2 && span(mines, "column") === 2);
      if (isShape && areTwins && isChequered)
        for (const cell of mines) shares[cell] += 1 / outcomeTable.length;
    }
  }
  return shares;
}

test("with no unconstrained cells, the unavoidable risk agrees with plain enumeration", {
  tags: ["slow"],
}, () => {
  const isSuitable = (view) => {
    const { puzzle, isFrontier, regions } = withGuessContext(view).context;
    return regions.isolated.length === 0 && puzzle.hidden.every((cell) => isFrontier[cell]);
  };
  let inPart = 0;
  for (const view of stuckViews({ rows: 5, columns: 5, falseFlags: 7, trueFlags: 0 }, 60, isSuitable)) {
    const { puzzle, odds, unavoidable } = withGuessContext(view).context;
    const { indexOf } = outcomeTableOf(view);
    const shares = twinShares(view);
    const lowest = Math.min(...puzzle.hidden.map((cell) => odds.falseFlag[cell]));
    for (const cell of puzzle.hidden.filter((each) => odds.falseFlag[each] < lowest + 0.1)) {
      const risk = odds.falseFlag[cell];
      expect(unavoidable[cell]).toBeCloseTo(
        Math.min(risk, shares[indexOf(positionOf(puzzle.table, cell))]),
        2,
      );
      if (unavoidable[cell] > 0.02 && unavoidable[cell] < risk - 0.02) inPart++;
    }
  }
  expect(inPart).toBeGreaterThan(10);
});

test.each([
  ["a pair that no cell could tell apart", "mines: 1\n. 1\n. 1", 1 / 2],
  [
    "a corner of a new board",
    `mines: 20\n${". . . . . . . . . .\n".repeat(10)}`,
    2 * 0.2 ** 3 * 0.8 + 0.2 ** 3 * 0.8 ** 2,
  ],
])("the unavoidable risk in %s", (_, text, share) => {
  const { puzzle, unavoidable } = withGuessContext(parseView(text)).context;
  expect(unavoidable[cellAt(puzzle.table, 0, 0)]).toBeCloseTo(share, 9);
});

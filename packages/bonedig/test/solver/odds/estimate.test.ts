import { expect, test } from "vitest";
import { Yard } from "../../../src/index.ts";
import { analyze } from "../../../src/solver/index.ts";
import { siteOf, UNDUG } from "../../../src/solver/model/site.ts";
import { estimateOdds } from "../../../src/solver/odds/estimate.ts";
import { oddsOf } from "../../../src/solver/odds/odds.ts";

const partlyDug = (options) => {
  const yard = Yard.create(options);
  const cells = yard
    .solution()
    .positions()
    .filter(({ row, column }) => (row + 2 * column) % 3 === 0);
  return cells.reduce((game, cell) => game.dig(cell).game, yard);
};

test("an estimate is near the exact odds, and its 0s and 1s are true", () => {
  for (let seed = 0; seed < 20; seed++) {
    const site = siteOf(partlyDug({ seed }).view());
    const [exact, rough] = [oddsOf, estimateOdds].map((odds) => odds(site, { steps: 1e8 }).chances);
    const undug = [...site.cells.keys()].filter((cell) => site.cells[cell] === UNDUG);
    const error = undug.reduce((sum, cell) => sum + Math.abs(exact[cell] - rough[cell]), 0) / undug.length;
    expect(error).toBeLessThan(0.05);
    expect(undug.filter((cell) => rough[cell] % 1 === 0 && rough[cell] !== exact[cell])).toEqual([]);
  }
});

test("a yard too big to count says so, and rules out no buried bone", () => {
  const lines = Array.from({ length: 40 }, (_, index) => 2 + (index % 8));
  const yard = partlyDug({ size: 40, lines, seed: 1 });
  const { exact, layouts, bone } = analyze(yard.view());
  const map = yard.solution();
  expect([exact, layouts]).toEqual([false, null]);
  expect(map.positions().filter((at) => bone[at.row][at.column] === 1 - map.get(at))).toEqual([]);
});

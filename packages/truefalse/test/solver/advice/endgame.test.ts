import { expect, test } from "vitest";
import { Field } from "../../../src/index.ts";
import { endgame } from "../../../src/solver/advice/endgame.ts";
import { hint } from "../../../src/solver/index.ts";
import { positionOf } from "../../../src/solver/model/packing.ts";
import { assessed } from "../assessed.ts";
import { perfectWins, showingsOf, stuckViews } from "./plain-play.ts";

test.each([
  { rows: 4, columns: 4, falseFlags: 5, trueFlags: 0 },
  { rows: 3, columns: 5, falseFlags: 5, trueFlags: 1 },
])("on %j it takes a cell that wins as often as any, and so does the hint", (options) => {
  let safestIsWorse = 0;
  for (const view of stuckViews(options, 100, (each) => assessed(each).logLayouts < Math.log(45))) {
    const { showings, indexOf } = showingsOf(view);
    const wins = perfectWins(showings);
    const { settled } = assessed(view);
    const position = positionOf(settled.numbering, endgame(settled));
    expect(wins[indexOf(position)]).toBe(Math.max(...wins));
    expect(hint(view).position).toEqual(position);
    const risks = wins.map((_, cell) => showings.filter((showing) => showing[cell] === "F").length);
    if (wins[risks.indexOf(Math.min(...risks))] < Math.max(...wins)) safestIsWorse++;
  }
  expect(safestIsWorse).toBeGreaterThan(2);
});

test("it declines a position with too many cells", () => {
  const view = Field.create({ rows: 7, columns: 7, falseFlags: 1, trueFlags: 0 }).view();
  expect(endgame(assessed(view).settled)).toBeUndefined();
});

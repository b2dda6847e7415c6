import { expect, test } from "vitest";
import { Match, settingsAfter } from "../src/index.ts";

test.each([
  ["truefalse", []],
  ["truefalse", [{ grade: "overlap" }, { rows: 8, columns: 8 }]],
  ["truefalse", [{ grade: "overlap" }, { start: "safe" }]],
  ["truefalse", [{ grade: "overlap" }, { grade: "any" }]],
  ["minesweeper", [{ level: "expert" }, { mines: 50 }]],
  ["battleship", [{ size: 12 }, { fleet: "russian" }]],
])("the settings of %s after %j are those that dealing each board gives", (game, changes) => {
  const match = Match.create({ game, seed: 1 });
  const dealt = changes.reduce((last, change) => last.another({ ...change, seed: 1 }), match);
  expect(settingsAfter(match, changes)).toEqual(dealt.settings);
});

test("a change that the game cannot take is named", () => {
  expect(() => settingsAfter(Match.create(), [{ rows: 99 }])).toThrow(/rows must be/);
});

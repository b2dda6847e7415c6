import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { judgeLoss, Match } from "../../src/index.ts";
import { beginner, hiddenCells } from "./games.ts";

function played(layout, ...cells) {
  const start = Match.load(Field.fromLayout(layout, { classic: true }).save());
  return cells.reduce((match, cell) => match.play("reveal", cell).game, start);
}

test("a loss names the technique that proved a cell safe, or is not avoidable", () => {
  expect(judgeLoss(played(["..*..", "....."], at(1, 0), at(1, 2), at(0, 2)))).toEqual({
    avoidable: true,
    missed: "one-clue",
  });
  const wall = [".*.*.", ".....", "....."];
  expect(judgeLoss(played(wall, at(2, 0), at(0, 1)))).toEqual({ avoidable: true, missed: "overlap" });
  expect(judgeLoss(played(["*.", "..", ".."], at(2, 0), at(0, 0)))).toEqual({ avoidable: false });
  expect(judgeLoss(played(["*.", ".."], at(0, 0)))).toEqual({ avoidable: false });
  expectError(() => judgeLoss(beginner("a")), "invalid-option", /Only a lost game/);
});

test.each([
  { game: "minesweeper", mines: 20 },
  { game: "minesweeper", mines: 20, "first-cell": [5, 5] },
  { game: "minesweeper", "first-click": "no-guess" },
  { game: "truefalse", rows: 5, columns: 6, difficulty: "hard", start: "safe" },
])("it agrees with the review of the whole game in %o", (options) => {
  const verdicts = new Set();
  for (let seed = 0; seed < 12; seed++) {
    let match = Match.create({ ...options, seed }).play("reveal", at(4, 4)).game;
    for (let hints = seed % 4; hints > 0 && match.status === "playing"; hints--)
      match = match.play("reveal", match.hint().position).game;
    if (match.status === "playing") match = match.play("reveal", hiddenCells(match, true)[0]).game;
    if (match.status !== "lost") continue;
    const { better } = match.review().moves.at(-1);
    const { avoidable, missed } = judgeLoss(match);
    expect([avoidable, missed !== undefined]).toEqual([better !== null, better?.risk === 0]);
    verdicts.add(avoidable);
  }
  expect(verdicts).toContain(true);
});

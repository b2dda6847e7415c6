import { Yard } from "@digfield/bonedig";
import { expect, test } from "vitest";
import { Match } from "../../src/index.ts";

test.each([
  [[2, 5, 3], "5, 3, 2"],
  [[5, ...new Array(12).fill(3)], "5, 3 (×12)"],
  [Array.from({ length: 12 }, (_, line) => line + 2), "12, of 2 to 13"],
])("a counter has the lengths of the lines, in little room (%#)", (lines, value) => {
  expect(Match.create({ game: "bonedig", size: 30, lines }).counters()).toContainEqual({
    label: "Lines",
    value,
  });
});

test.each([
  ["bonedig", "1", "Dig up 1 buried line, of 1 bone."],
  ["bonedig", "3", "Dig up 1 buried line, of 3 bones."],
  ["bonedig", "1,1", "Dig up 2 buried lines, of 1 bone each."],
  ["bonedig", "2,1", "Dig up 2 buried lines, of 2 and 1 bones."],
  ["battleship", "1", "Sink 1 ship, of 1 cell."],
])("the goal of %s with %s has the right plurals", (game, lines, goal) => {
  expect(Match.create({ game, lines }).goal()).toBe(goal);
});

test("one ship afloat is in the singular", () => {
  expect(Match.create({ game: "battleship", lines: "2" }).progress()).toBe("Still afloat is a ship of 2.");
});

test("odds that are too rough to quote are left off the board, and the proven ones stay", {
  tags: ["slow"],
}, () => {
  const lines = Array.from({ length: 100 }, (_, line) => 2 + (line % 30));
  const start = Yard.create({ size: 100, lines, seed: 1 });
  const map = start.solution();
  const moves = map.positions().filter((_, index) => index % 11 > 0);
  const match = Match.load({ ...start.save(), moves });
  expect(match.analysis()).toMatchObject({ rough: true });
  const [odds] = match.odds();
  expect(odds.title).toMatch(/too rough/);
  const figures = match.tiles(odds).flatMap((row) => row.map(({ chance }) => chance?.text));
  expect(new Set(figures).add("100%")).toEqual(new Set([undefined, "0%", "100%"]));
});

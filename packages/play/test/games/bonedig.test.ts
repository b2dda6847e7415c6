import { expect, test } from "vitest";
import { Match } from "../../src/index.ts";

test("a counter has the lengths of the lines, longest first", () => {
  expect(Match.create({ game: "bonedig", lines: "2,5,3" }).counters()).toContainEqual({
    label: "Lines",
    value: "5, 3, 2",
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

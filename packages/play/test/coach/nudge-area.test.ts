import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { nudgeExplanation } from "../../src/coach/explanation.ts";
import { givesAway } from "../../src/coach/nudge-area.ts";
import { Match } from "../../src/index.ts";

test("a clue gives the answer away by its neighbours in the board's shape", () => {
  // From the corner of two rows, a knight has just one move.
  const { game } = Field.fromLayout(["...F", "..TF"], { shape: { neighbours: "knight" } }).reveal(at(0, 0));
  const match = Match.load(game.save());
  expect(givesAway([at(0, 0)], at(1, 2), match)).toBe(true);
  expect(nudgeExplanation(match, match.hint()).message).toMatch(/^Look in the area/);
});

test("a hole is no choice in a nudge's area, and is not highlighted", () => {
  const shape = { holes: [at(0, 1), at(0, 2)] };
  const match = Match.load(Field.create({ rows: 1, columns: 8, mines: 1, shape }).save());
  const { highlights } = nudgeExplanation(match, { ...match.hint(), position: at(0, 0) });
  expect(highlights.map((light) => light.at)).toEqual([at(0, 0), at(0, 3)]);
});

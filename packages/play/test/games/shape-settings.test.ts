import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { conflictIn, judgeLoss, Match, resultOf } from "../../src/index.ts";

const HOLES = [at(0, 0), at(4, 5)];
const withShape = (shape) => Match.load(Field.create({ level: "beginner", shape, seed: 1 }).save());

test.each(["minesweeper", "truefalse"])(
  "the settings of %s deal a shape, which a save and the next board keep",
  (game) => {
    const match = Match.create({ game, rows: 8, neighbours: "hex", wrap: true, seed: 1 });
    for (const same of [match, Match.load(match.save()), match.another()]) {
      expect(same.shape).toEqual({ neighbours: "hex", wrap: true });
      expect(same.options()).toMatchObject({ neighbours: "hex", wrap: "true" });
      expect(same.summary()).toContain(", hex, wrapped");
    }
    expect(match.another({ neighbours: "square", wrap: false }).view()).not.toHaveProperty("shape");
  },
);

test("the next board keeps a list of offsets until another is chosen, and holes while its size is the same", () => {
  const shape = { neighbours: [at(0, 1), at(0, -1)], holes: HOLES };
  const match = withShape(shape);
  expect(match.tiles()[0][0]).toEqual({ look: "hole", open: false, text: "", spoken: "hole" });
  expect(match.another().shape).toEqual(shape);
  expect(match.another({ neighbours: "square" }).shape).toEqual({ holes: HOLES });
  expect(match.another({ level: "expert" }).shape).toEqual({ neighbours: shape.neighbours });
});

test("records keep each named shape apart, and leave out a board that no settings describe", () => {
  const resultOn = (shape) => resultOf(withShape(shape).play("reveal", at(2, 2)).game);
  expect(resultOn({ neighbours: "hex" }).options).toEqual({ game: "minesweeper", neighbours: "hex" });
  expect([resultOn({ holes: HOLES }), resultOn({ neighbours: [] })]).toEqual([undefined, undefined]);
});

test("conflictIn names just the changes that would throw", () => {
  const hex = Match.create({ game: "minesweeper", neighbours: "hex" });
  expect(conflictIn(hex.game, hex.settings, { wrap: "true" })).toMatch(/even number of rows/);
  expectError(
    () => hex.another({ wrap: true }),
    "invalid-option",
    /rows of a wrapped hex board must be an even number/,
  );
  const { game, settings } = hex.another({ level: "expert", wrap: true });
  expect([conflictIn(game, settings), conflictIn(game, settings, { level: "intermediate" })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(conflictIn(game, settings, { level: "beginner" })).toMatch(/even number of rows/);
});

test("a loss is judged by the neighbours of its shape", () => {
  const lostOn = (neighbours) => {
    const field = Field.fromLayout(["..*", "..."], { classic: true, shape: { neighbours } });
    return Match.load(field.reveal(at(0, 1)).game.reveal(at(0, 2)).game.save());
  };
  // With four neighbours the 1 does not touch the lower corners, so they are safe.
  expect(judgeLoss(lostOn("orthogonal"))).toEqual({ avoidable: true, missed: "totals" });
  expect(judgeLoss(lostOn("square")).missed).toBeUndefined();
});

import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Field } from "../src/index.ts";

const reveal = { kind: "reveal", position: at(0, 0) };
const save = {
  format: "digfield-truefalse",
  version: 1,
  layout: ["....", "....", ".F..", ".T.."],
  moves: [reveal],
};

test("a save has a seed, a difficulty and an opening only where the game does", () => {
  expect(Field.fromLayout(save.layout).reveal(at(0, 0)).game.save()).toStrictEqual(save);
  const field = Field.create({ rows: 6, difficulty: "hard", seed: 42, opening: at(1, 2) });
  expect(field.save()).toMatchObject({ seed: "42", difficulty: "hard", opening: at(1, 2), moves: [] });
  const loaded = Field.load(field.save());
  expect([loaded.view(), loaded.save()]).toEqual([field.view(), field.save()]);
});

test("a long game loads, and undoes", () => {
  const moves = new Array(100_001).fill({ kind: "mark", position: at(0, 0) });
  const field = Field.load({ ...save, moves });
  expect([
    field.moves().length,
    field.view().cells[0][0].marked,
    field.undo().view().cells[0][0].marked,
  ]).toEqual([100_001, true, false]);
});

test.each([
  [{ ...save, format: "digfield-bonedig" }, "foreign-save", /digfield-bonedig/],
  [{ ...save, version: 7 }, "newer-save", /version 7/],
  [{ ...save, layout: ["..?."] }, "invalid-save", /"\?"/],
  [{ ...save, layout: [".".repeat(1001)] }, "limit-exceeded", /1000/],
  [{ ...save, moves: [reveal, reveal] }, "invalid-save", /Move 2 .*already-open/],
  [{ ...save, moves: [{ kind: "save", position: at(0, 0) }] }, "invalid-save", /kind of move 1/],
  [{ ...save, moves: [null] }, "invalid-save", /kind of move 1/],
  [{ ...save, moves: [{ kind: "mark" }] }, "invalid-save", /out-of-bounds/],
  [{ ...save, difficulty: "hard" }, "invalid-save", /3 F and 1 T, not 1 and 1/],
  [{ ...save, difficulty: "easy", layout: ["FT..", "T...", "....", "...."] }, "invalid-save", /not 1 and 2/],
  [{ ...save, difficulty: "silly" }, "invalid-save", /difficulty/],
  [{ ...save, opening: at(2, 1) }, "invalid-save", /flag on the opening/],
  [{ ...save, layout: ["T...F"], opening: at(0, 0) }, "invalid-save", /flag on the opening/],
  [{ ...save, opening: at(9, 9) }, "invalid-save", /opening/],
])("a bad save is refused with its cause (%#)", (saved, code, message) => {
  expectError(() => Field.load(saved), code, message);
});

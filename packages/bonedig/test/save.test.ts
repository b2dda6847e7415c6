import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Yard } from "../src/index.ts";

const save = { format: "digfield-bonedig", version: 1, layout: ["A.", "A."], moves: [at(0, 0)] };

test("a save is the layout, the moves and any seed", () => {
  expect(Yard.fromLayout(save.layout).dig(at(0, 0)).game.save()).toStrictEqual(save);
  expect(Yard.load(Yard.create({ seed: 42 }).save()).save().seed).toBe("42");
  const unseeded = Yard.create().save();
  expect(Yard.create({ seed: unseeded.seed }).save()).toEqual(unseeded);
});

test("a rule of Battleship takes version 2, and version 1 has none", () => {
  for (const rules of [
    { touching: false, announce: false },
    { touching: true, announce: true },
  ]) {
    const yard = Yard.fromLines([{ ...at(0, 0), length: 2, down: true }], { size: 2, ...rules }).dig(
      at(0, 0),
    ).game;
    expect(yard.save()).toStrictEqual({ ...save, version: 2, ...rules });
    expect(Yard.load(yard.save()).view()).toStrictEqual(yard.view());
    expect(Yard.load({ ...save, ...rules }).save()).toStrictEqual(save);
  }
});

test.each([
  [null, "foreign-save", /not null/],
  [JSON.stringify(save), "foreign-save", /object/],
  [{}, "foreign-save", /no format/],
  [{ ...save, format: "digfield-truefalse" }, "foreign-save", /digfield-truefalse/],
  [{ ...save, version: 3 }, "newer-save", /version 3/],
  [{ ...save, version: 2, touching: true }, "invalid-save", /announce/],
  [{ ...save, version: 2, touching: false, announce: true, layout: ["A.", ".B"] }, "invalid-save", /touches/],
  [{ ...save, version: "1" }, "invalid-save", /version/],
  [{ ...save, layout: ["A.", ".A"] }, "invalid-save", /unbroken/],
  [{ ...save, layout: new Array(101).fill("A") }, "limit-exceeded", /100/],
  [{ ...save, moves: undefined }, "invalid-save", /moves/],
  [{ ...save, moves: [at(0, 0), at(0, 0)] }, "invalid-save", /Move 2 .*already-open/],
  [{ ...save, moves: [null] }, "invalid-save", /Move 1 .*out-of-bounds/],
  [{ ...save, moves: [at(0, 0), at(1, 0), at(1, 1)] }, "invalid-save", /Move 3 .*game-over/],
  [{ ...save, seed: {} }, "invalid-save", /seed/],
])("a bad save is refused with its cause (%#)", (saved, code, message) => {
  expectError(() => Yard.load(saved), code, message);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { Yard } from "../../src/index.ts";

/** Checks a yard against its own layout's letters, without the engine's help. */
function expectLegal(yard, lengths) {
  const places = new Map();
  for (const [row, letters] of yard.save().layout.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      if (letter !== ".") places.set(letter, [...(places.get(letter) ?? []), [row, column]]);
    }
  }
  const lines = [...places.keys()].sort().map((letter) => places.get(letter));
  expect(lines.map((cells) => cells.length)).toEqual(lengths);
  for (const cells of lines) {
    const [top, left] = cells[0];
    expect([
      cells.map((_, bone) => [top, left + bone]),
      cells.map((_, bone) => [top + bone, left]),
    ]).toContainEqual(cells);
  }
  expect(yard.solution().toArray().flat().filter(Boolean)).toHaveLength(lines.flat().length);
}

test("B4, B6: four straight lines lie inside the yard, on 12 cells", () => {
  for (let seed = 0; seed < 300; seed++) expectLegal(Yard.create({ seed }), [4, 3, 3, 2]);
});

test("B5: every legal layout is equally likely", () => {
  // On 3 by 3, an edge line of 3 leaves 7 places for a line of 2, and a middle one leaves 4: 4 × 7 + 2 × 4.
  const layouts = countDraws(18_000, (seed) =>
    Yard.create({ size: 3, lines: [3, 2], seed })
      .save()
      .layout.join(""),
  );
  expectEven(layouts, 36);
});

test.each([
  [4, [4, 3, 3, 2]],
  [4, [4, 4, 4, 4]],
  [5, [5, 4, 4, 3, 3, 2, 2, 1, 1]],
  [10, new Array(10).fill(10)],
  [10, new Array(50).fill(2)],
  [10, new Array(33).fill(3)],
  [10, new Array(24).fill(4)],
  [10, new Array(100).fill(1)],
  [30, new Array(40).fill(10)],
  [100, new Array(100).fill(100)],
  [100, Array.from({ length: 100 }, (_, index) => index + 1)],
])("a tight fit on %i is placed and can be saved (%#)", (size, lines) => {
  const yard = Yard.create({ size, lines, seed: "tight" });
  expectLegal(yard, lines);
  expect(Yard.load(yard.save()).save()).toEqual(yard.save());
});

test("a crowded yard still differs from seed to seed", () => {
  const lines = new Array(50).fill(2);
  expect(countDraws(3, (seed) => Yard.create({ lines, seed }).save().layout.join("")).size).toBe(3);
});

test("lines that cannot fit are refused, with proof where there is one", () => {
  expectError(() => Yard.create({ size: 3 }), "cannot-fit", /4, 3, 3, 2 .* 3 by 3/);
  expectError(() => Yard.create({ size: 3, lines: [3, 3, 2, 2] }), "cannot-fit");
  expectError(() => Yard.create({ size: 6, lines: new Array(9).fill(4) }), "cannot-fit");
  expectError(() => Yard.create({ size: 18, lines: new Array(81).fill(4), seed: 1 }), "too-crowded");
});

test("any small request is placed legally or proven not to fit", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1 }),
      (size, lines) => {
        let yard = null;
        try {
          yard = Yard.create({ size, lines, seed: 1 });
        } catch (error) {
          expect(error.code).toBe("cannot-fit");
        }
        if (yard) expectLegal(yard, lines);
      },
    ),
  );
});

test.each([
  [() => Yard.create({ size: 3 }), /cannot fit in a yard of 3 by 3\. Use a bigger yard/],
  [() => Yard.create({ size: 18, lines: new Array(81).fill(4), seed: 1 }), /are too crowded to find a place/],
  [() => Yard.create({ size: 20, lines: new Array(81).fill(5), seed: 1 }), /cannot fit/],
  [() => Yard.create({ lines: 4 }), /^lines must be an array/],
  [() => Yard.fromLayout(["A..", "A..", ".#."]), /^A cell in row 3 of the layout must be a letter/],
])("an error says what is wrong, and where (%#)", (call, message) => {
  expect(call).toThrow(message);
});

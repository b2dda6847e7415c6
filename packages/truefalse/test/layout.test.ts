import { expect, test } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../tooling/test/expect.ts";
import { centre, Field, tally } from "../src/index.ts";

const letters = (options) => Field.create(options).save().layout.join("");
const flags = (options) => ["F", "T"].map((flag) => letters(options).split(flag).length - 1);

test("T1: all cells start hidden, and every layout is equally likely", () => {
  expect(tally(Field.create().view())).toMatchObject({ hidden: 100, marks: 0 });
  // Two false-flags among six cells, then a true-flag among the other four.
  expectEven(
    countDraws(18_000, (seed) => letters({ rows: 2, columns: 3, falseFlags: 2, trueFlags: 1, seed })),
    15 * 4,
  );
});

test("T2: rows and columns are chosen separately, from 4 to 10", () => {
  const view = Field.create({ rows: 4, columns: 10 }).view();
  expect([view.rows, view.columns, view.cells.length, view.cells[0].length]).toEqual([4, 10, 4, 10]);
  for (const side of [3, 11, 4.5]) {
    expectError(() => Field.create({ rows: side }), "invalid-option", /rows .* from 4 to 10/);
    expectError(() => Field.create({ columns: side }), "invalid-option", /columns .* from 4 to 10/);
  }
});

test.each([
  ["easy", 10, 10, [5, 1]],
  ["medium", 10, 10, [10, 5]],
  ["hard", 10, 10, [20, 10]],
  ["easy", 4, 4, [1, 1]],
  ["medium", 4, 4, [1, 1]],
  ["hard", 4, 4, [3, 1]],
  ["hard", 7, 10, [14, 7]],
  ["medium", 6, 9, [5, 2]],
])("T3: %s on %i by %i", (difficulty, rows, columns, counts) => {
  expect(flags({ rows, columns, difficulty })).toEqual(counts);
  expect(Field.create({ rows, columns, difficulty }).view()).toMatchObject({
    difficulty,
    falseFlags: counts[0],
    trueFlags: counts[1],
  });
});

test("T12: the default is 10 by 10 at easy", () => {
  expect(Field.create().view()).toMatchObject({ rows: 10, columns: 10, difficulty: "easy" });
});

test("a field with its own counts may be full, and has no difficulty", () => {
  expect(flags({ rows: 4, columns: 4, falseFlags: 15, trueFlags: 1 })).toEqual([15, 1]);
  expect(Field.create({ falseFlags: 5, trueFlags: 1 }).view().difficulty).toBeNull();
});

test("an opening is clear and is not a move, and the layout around it is uniform", () => {
  const options = { rows: 2, columns: 4, falseFlags: 1, trueFlags: 1, opening: at(0, 0) };
  const layouts = countDraws(3000, (seed) => letters({ ...options, seed }));
  expectEven(layouts, 4 * 3);
  for (const layout of layouts.keys()) expect(layout).toMatch(/^\.\...\.\...$/);
  const field = Field.create({ difficulty: "hard", seed: 1, opening: centre() });
  expect(field.view().cells[5][5]).toEqual({ kind: "empty", falseNearby: 0, trueNearby: 0 });
  expect(field.moves()).toEqual([]);
  expect(field.undo()).toBe(field);
  expect(centre({ rows: 5, columns: 8 })).toEqual(at(2, 4));
});

test("an opening's neighbours are clear exactly when there is room", () => {
  const options = { rows: 3, columns: 4, trueFlags: 0, opening: at(1, 1) };
  expect(letters({ ...options, falseFlags: 3 })).toBe("...F...F...F");
  expect(flags({ ...options, falseFlags: 4 })).toEqual([4, 0]);
  expect(letters({ ...options, falseFlags: 11 })).toBe("FFFFF.FFFFFF");
  expect(letters({ ...options, falseFlags: 8, opening: at(2, 3) })).toBe("FFFFFF..FF..");
});

test.each([
  [{ rows: 4, columns: 4, falseFlags: 17, trueFlags: 0 }, "cannot-fit", /17 false-flags .* 16 cells/],
  [{ rows: 4, columns: 4, falseFlags: 16, trueFlags: 0 }, "cannot-fit", /free of a false-flag/],
  [{ rows: 4, columns: 4, falseFlags: 8, trueFlags: 8, opening: at(0, 0) }, "cannot-fit", /opening/],
  [{ rows: 1001, falseFlags: 1, trueFlags: 0 }, "limit-exceeded", /1000/],
  [{ columns: 1001, falseFlags: 1, trueFlags: 0 }, "limit-exceeded", /1000/],
  [{ falseFlags: 3 }, "invalid-option", /trueFlags/],
  [{ trueFlags: 3 }, "invalid-option", /falseFlags/],
  [{ falseFlags: -1, trueFlags: 0 }, "invalid-option", /falseFlags .* not -1/],
  [{ difficulty: "easy", falseFlags: 1, trueFlags: 1 }, "invalid-option", /difficulty/],
  [{ difficulty: "constructor" }, "invalid-option", /easy, medium or hard/],
  [{ opening: at(10, 0) }, "invalid-option", /opening .* row: 10/],
  [{ cols: 5 }, "invalid-option", /no option "cols"/],
])("the options %j are refused", (options, code, message) => {
  expectError(() => Field.create(options), code, message);
});

test.each([
  [["..", "."], /Row 2/],
  [[".x"], /"x"/],
  [["FF"], /without a false-flag/],
  [[""], /columns/],
  [[1], /string/],
])("the layout %j is refused", (rows, message) => {
  expectError(() => Field.fromLayout(rows), "invalid-layout", message);
});

test.each([
  [() => Field.fromLayout(["F.", "..", ".x"]), /^A cell in row 3 of the layout must be ".", "F" or "T"/],
  [() => Field.create({ difficulty: "odd" }), /^difficulty must be easy/],
  [() => Field.create({ difficulty: "easy", falseFlags: 1, trueFlags: 1 }), /left out beside flag counts/],
  [() => Field.create({ rows: 0, falseFlags: 1, trueFlags: 1 }), /^rows must be/],
  [() => Field.create({ columns: 0, falseFlags: 1, trueFlags: 1 }), /^columns must be/],
])("an error says what is wrong, and where (%#)", (call, message) => {
  expect(call).toThrow(message);
});

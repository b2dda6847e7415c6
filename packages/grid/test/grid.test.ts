import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Grid } from "../src/index.ts";

const grid = Grid.create(2, 3, ({ row, column }) => `${row}${column}`);

test("rows come first on a grid that is not square", () => {
  expect([grid.rows, grid.columns, grid.get(at(1, 2))]).toEqual([2, 3, "12"]);
  expect(grid.positions()).toEqual([at(0, 0), at(0, 1), at(0, 2), at(1, 0), at(1, 1), at(1, 2)]);
  expect(grid.map((value, { row, column }) => `${value}=${row}${column}`).get(at(0, 2))).toBe("02=02");
});

test("with() leaves the old grid as it was", () => {
  expect(grid.with(at(0, 1), "x").toArray()).toEqual([
    ["00", "x", "02"],
    ["10", "11", "12"],
  ]);
  expect(grid.get(at(0, 1))).toBe("01");
});

test("no array that goes in or comes out is shared", () => {
  const rows = [[1, 2]];
  const copy = Grid.from(rows);
  rows[0][0] = 9;
  copy.toArray()[0][1] = 9;
  expect(JSON.stringify(copy)).toBe("[[1,2]]");
});

test("neighbours stop at the edges and never wrap", () => {
  expect(grid.neighbours(at(0, 2))).toEqual([at(0, 1), at(1, 1), at(1, 2)]);
  expect(Grid.create(3, 3, () => 0).neighbours(at(1, 1))).toHaveLength(8);
  expect(Grid.from([[0]]).neighbours(at(0, 0))).toEqual([]);
});

test.each([
  at(2, 0),
  at(0, 3),
  at(-1, 0),
  at(0, -1),
  at(0.5, 0),
  at(0, Number.NaN),
  at("0", 0),
  {},
  null,
  undefined,
])("%j is not on the grid", (position) => {
  expect(grid.contains(position)).toBe(false);
  for (const method of ["get", "with", "neighbours"]) {
    expectError(() => grid[method](position), "out-of-bounds", /rows 0 to 1 and columns 0 to 2/);
  }
});

test("a grid is a rectangle with at least one cell", () => {
  expectError(() => Grid.create(0, 1, () => 0), "invalid-option", /rows .* not 0/);
  expectError(() => Grid.create(1, 1, 0), "invalid-option", /fill/);
  expectError(() => Grid.from([[1, 2], [3]]), "invalid-option", /Row 2/);
  expectError(() => Grid.from([[]]), "invalid-option");
  expectError(() => Grid.from([]), "invalid-option");
});

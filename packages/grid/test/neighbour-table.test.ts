import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { areNeighbours, NAMED_SHAPES, randomShape } from "../../tooling/test/shapes.ts";
import { Grid, NeighbourTable, Random } from "../src/index.ts";

const around = (rows, columns, shape, row, column) =>
  NeighbourTable.of(rows, columns, shape)
    .around(at(row, column))
    .map(({ row, column }) => `${row},${column}`)
    .join(" ");

test.each([
  ["square", 2, "1,1 1,2 1,3 2,1 2,3 3,1 3,2 3,3"],
  ["orthogonal", 2, "1,2 2,1 2,3 3,2"],
  ["knight", 2, "0,1 0,3 1,0 1,4 3,0 3,4 4,1 4,3"],
  ["hex", 2, "1,1 1,2 2,1 2,3 3,1 3,2"],
  ["hex", 1, "0,2 0,3 1,1 1,3 2,2 2,3"],
])("H2: the %s neighbours of the middle of row %i", (neighbours, row, expected) => {
  expect(around(5, 5, { neighbours }, row, 2)).toBe(expected);
});

test("H4: with wrap, opposite edges meet, and a cell counts once and never as its own neighbour", () => {
  expect(around(4, 5, { wrap: true }, 0, 0)).toBe("0,1 0,4 1,0 1,1 1,4 3,0 3,1 3,4");
  expect(around(2, 2, { wrap: true }, 0, 0)).toBe("0,1 1,0 1,1");
  expect(around(1, 1, { wrap: true }, 0, 0)).toBe("");
});

test("H5: a hole has no neighbours, and is no cell's neighbour", () => {
  const shape = { holes: [at(1, 1), at(0, 1), at(1, 1)] };
  expect([around(2, 3, shape, 1, 1), around(2, 3, shape, 0, 0)]).toEqual(["", "1,0"]);
  const table = NeighbourTable.of(2, 3, shape);
  expect([table.cellCount, table.contains(at(1, 1)), table.contains(at(1, 2))]).toEqual([4, false, true]);
});

test("H1: the table agrees with the definition, and its sides are mutual, on any shape", () => {
  const random = new Random("tables");
  for (let run = 0; run < 400; run++) {
    const [rows, columns] = [1 + random.below(9), 1 + random.below(9)];
    const shape =
      run % 2 ? randomShape(random, rows, columns) : NAMED_SHAPES[random.below(NAMED_SHAPES.length)];
    if (shape.wrap && shape.neighbours === "hex" && rows % 2) continue;
    const table = NeighbourTable.of(rows, columns, shape);
    const cells = Grid.create(rows, columns, () => 0).positions();
    const expected = cells.map((one) =>
      cells.filter((other) => areNeighbours({ rows, columns, shape }, one, other)),
    );
    expect(cells.map((cell) => table.around(cell))).toEqual(expected);
    const bySide = cells.map((_, cell) =>
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((side) => {
        const next = table.neighbourOn(cell, side);
        return next < 0 ? [] : [table.neighbourOn(next, 7 - side) === cell ? next : -1];
      }),
    );
    expect(bySide.map((found) => found.sort((a, b) => a - b).map((cell) => cells[cell]))).toEqual(expected);
  }
});

test("a table keeps its shape without defaults, and not the caller's object", () => {
  expect(NeighbourTable.of(3, 3, { neighbours: "square", wrap: false, holes: [] }).shape).toBeUndefined();
  const holes = [at(2, 0), at(0, 1)];
  const table = NeighbourTable.of(3, 3, { holes });
  holes.pop();
  expect(table.shape).toEqual({ holes: [at(0, 1), at(2, 0)] });
  expect(NeighbourTable.of(3, 3, { holes }).cellCount).toBe(8);
});

const NINE = Array.from({ length: 9 }, (_, column) => at(1, column));

test.each([
  [{ neighbours: [at(1, 2)] }, /\{ row: 1, column: 2 \} needs its opposite, \{ row: -1, column: -2 \}/],
  [{ neighbours: NINE }, /at most 8 neighbours, and this list has 9/],
  [{ neighbours: [at(0, 0)] }, /its own neighbour/],
  [{ neighbours: [at(0, 1), at(0, -1), at(0, 1)] }, /twice/],
  [{ neighbours: [at(0.5, 1)] }, /neighbours\[0\]/],
  [{ neighbours: [null] }, /neighbours\[0\]/],
  [{ neighbours: "triangle" }, /square, orthogonal, hex, knight or a list of offsets/],
  [{ neighbors: "hex" }, /Did you mean "neighbours"/],
  [{ neighbours: "hex", wrap: true }, /wrapped hex board must be an even number/],
  [{ wrap: "yes" }, /wrap must be a boolean/],
  [{ holes: [at(3, 0)] }, /holes\[0\] must be a position in rows 0 to 2/],
  [{ holes: [at(0, 0), at(1, 0), at(2, 0)] }, /cover the whole board/],
  ["hex", /shape must be an object/],
])("H3, H4: the shape %j is refused with its cause", (shape, message) => {
  expectError(() => NeighbourTable.of(3, 1, shape), "invalid-option", message);
});

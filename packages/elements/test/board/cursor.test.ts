import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { cellAfterKey, nearestCell } from "../../src/board/cursor.ts";

const areaOf = (rows, wrap = false) => ({
  rows: rows.length,
  columns: rows[0].length,
  wrap,
  isHole: ({ row, column }) => rows[row][column] === ".",
});
const ROWS = [".X.X.", "XX.XX", ".....", ".XXX.", "..X.."];

test.each([
  ["01", "ArrowRight", false, "03"],
  ["03", "ArrowRight", false, "03"],
  ["03", "ArrowRight", true, "01"],
  ["10", "ArrowLeft", true, "14"],
  ["11", "ArrowDown", false, "31"],
  ["31", "ArrowDown", false, "42"],
  ["31", "ArrowDown", true, "01"],
  ["01", "ArrowUp", true, "42"],
  ["42", "ArrowUp", true, "32"],
  ["01", "ArrowUp", false, "01"],
  ["32", "Home", false, "31"],
  ["32", "End", false, "33"],
  ["32", "Control+Home", false, "01"],
  ["11", "Control+End", false, "42"],
])("from %s, %s with wrap %s selects %s", ([row, column], keys, wrap, expected) => {
  const from = { row: Number(row), column: Number(column) };
  const to = cellAfterKey(areaOf(ROWS, wrap), from, keys.split("+").at(-1), keys.includes("+"));
  expect(`${to.row}${to.column}`).toBe(expected);
});

test("the cursor moves from a hole or from off the board to the nearest cell", () => {
  expect(nearestCell(areaOf(ROWS), { row: 0, column: 0 })).toEqual({ row: 0, column: 1 });
  expect(nearestCell(areaOf(ROWS), { row: 9, column: 9 })).toEqual({ row: 4, column: 2 });
});

test("the arrows reach every cell and no hole, wherever the holes are", () => {
  const random = new Random("cursor");
  for (let run = 0; run < 300; run++) {
    const rows = Array.from({ length: 5 }, () =>
      Array.from({ length: 6 }, () => (random.below(3) === 0 ? "X" : ".")).join(""),
    );
    const area = areaOf(rows, run % 2 === 0);
    const reached = new Set([JSON.stringify(nearestCell(area, { row: 0, column: 0 }))]);
    for (const from of reached)
      for (const side of ["Up", "Down", "Left", "Right"])
        reached.add(JSON.stringify(cellAfterKey(area, JSON.parse(from), `Arrow${side}`, false)));
    const cells = rows.flatMap((text, row) =>
      [...text].flatMap((sign, column) => (sign === "X" ? [JSON.stringify({ row, column })] : [])),
    );
    expect([...reached].sort(), rows.join("/")).toEqual(cells);
  }
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { FLEETS, parseView, Yard } from "../../src/index.ts";
import { findClash } from "../../src/solver/index.ts";
import { enumerate } from "./enumerate.ts";
import { RULES, smallViews } from "./small-views.ts";

/** The view with only its sunk ships and these cells dug. */
function showing(view, shown) {
  const isSunk = (row, column) =>
    view.sunk?.some((line) => {
      const [along, across] = line.down
        ? [row - line.row, column - line.column]
        : [column - line.column, row - line.row];
      return across === 0 && along >= 0 && along < line.length;
    });
  const isShown = (row, column) => shown.some((at) => at.row === row && at.column === column);
  const cells = view.cells.map((plots, row) =>
    plots.map((plot, column) => (isSunk(row, column) || isShown(row, column) ? plot : "undug")),
  );
  return { ...view, cells };
}

test.each(RULES)(
  "with %o, a clash is found just when enumeration finds no layout, and is minimal",
  (rules) => {
    const random = new Random(2);
    let clashes = 0;
    for (const view of smallViews(rules, 40).filter(({ lines }) => lines.length < 4)) {
      const [row, column] = [random.below(view.size), random.below(view.size)];
      if (view.cells[row][column] !== "bone") view.cells[row][column] = "bone";
      const clash = findClash(view);
      expect(clash !== undefined).toBe(enumerate(view).layouts === 0);
      if (!clash) continue;
      clashes++;
      expect(clash.minimal).toBe(true);
      expect(enumerate(showing(view, clash.cells)).layouts).toBe(0);
      for (const index of clash.cells.keys())
        expect(enumerate(showing(view, clash.cells.toSpliced(index, 1))).layouts).toBeGreaterThan(0);
    }
    expect(clashes).toBeGreaterThan(5);
  },
);

test("lines that do not fit the yard are the cause, whatever is dug", () => {
  const view = { ...parseView("lines: 3\no..\n...\n..."), lines: [3, 3, 3], touching: false };
  expect(findClash(view)).toEqual({ cause: "totals", cells: [], minimal: true });
});

test("on a sea that is too big to count, two hits that meet at a corner are the clash", () => {
  const view = structuredClone(Yard.create({ ...FLEETS.russian, seed: 1 }).view());
  [view.cells[0][0], view.cells[4][4], view.cells[5][5], view.cells[9][2]] = [
    "empty",
    "bone",
    "bone",
    "bone",
  ];
  const cells = [4, 5].map((row) => ({ row, column: row }));
  expect(findClash(view)).toEqual({ cause: "clues", cells, minimal: true });
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { Field } from "../../src/index.ts";
import { findClash } from "../../src/solver/index.ts";

const cellsOf = (view, kind) =>
  view.cells.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell.kind === kind ? [{ row, column }] : [])),
  );

/** Returns the totals of each layout that fits some clues, by trying every content in every hidden cell. */
function totalsFitting(view, clues) {
  const hidden = cellsOf(view, "hidden");
  const kinds = view.classic ? 2 : 3;
  const totals = new Set();
  for (let layout = 0; layout < kinds ** hidden.length; layout++) {
    const holding = (kind) =>
      hidden.filter((_, index) => Math.floor(layout / kinds ** index) % kinds === kind);
    const [falses, trues] = [holding(1), holding(2)];
    const fits = clues.every(({ row, column }) => {
      const near = (cells) =>
        cells.filter((at) => Math.abs(at.row - row) < 2 && Math.abs(at.column - column) < 2).length;
      return (
        near(falses) === view.cells[row][column].falseNearby &&
        near(trues) === view.cells[row][column].trueNearby
      );
    });
    if (fits) totals.add(`${falses.length}/${trues.length}`);
  }
  return totals;
}

function randomView(random, classic) {
  const [rows, columns] = classic ? [3, 4] : [2, 4];
  const cellAt = () =>
    random.below(3) > 0
      ? { kind: "hidden", marked: false }
      : {
          kind: "empty",
          falseNearby: random.below(classic ? 4 : 2),
          trueNearby: classic ? 0 : random.below(2),
        };
  const cells = Array.from({ length: rows }, () => Array.from({ length: columns }, cellAt));
  const totals = { falseFlags: random.below(5), trueFlags: classic ? 0 : random.below(3) };
  return {
    rows,
    columns,
    difficulty: null,
    status: "playing",
    cells,
    ...totals,
    ...(classic && { classic }),
  };
}

test.each([true, false])(
  "with classic %s, the cause agrees with enumeration, and the clues are minimal",
  (classic) => {
    const random = new Random(24);
    const seen = { clues: 0, totals: 0, none: 0 };
    for (let run = 0; run < 100; run++) {
      const view = randomView(random, classic);
      const totals = totalsFitting(view, cellsOf(view, "empty"));
      const fits = totals.has(`${view.falseFlags}/${view.trueFlags}`);
      const { cause = "none", cells, minimal } = findClash(view) ?? {};
      expect(cause).toBe(fits ? "none" : totals.size > 0 ? "totals" : "clues");
      seen[cause]++;
      if (cause !== "clues") continue;
      expect([totalsFitting(view, cells).size, minimal]).toEqual([0, true]);
      for (const index of cells.keys())
        expect(totalsFitting(view, cells.toSpliced(index, 1)).size).toBeGreaterThan(0);
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  },
);

test("on the largest board, a clash is a few clues that include the one that is wrong", () => {
  const start = Field.create({ rows: 100, columns: 100, mines: 600, firstClick: "opening", seed: 1 });
  const view = start.reveal({ row: 50, column: 50 }).game.view();
  expect(findClash(view)).toBeUndefined();
  const wrong = cellsOf(view, "empty").find(
    ({ row, column }) => row > 40 && view.cells[row][column].falseNearby === 1,
  );
  view.cells[wrong.row][wrong.column] = { kind: "empty", falseNearby: 0, trueNearby: 0 };
  const { cells, minimal } = findClash(view);
  expect(cells).toContainEqual(wrong);
  expect(cells.length).toBeLessThan(6);
  expect(minimal).toBe(true);
});

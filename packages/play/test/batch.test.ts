import { Batch as Yards } from "@digfield/bonedig/batch";
import { Batch as Fields } from "@digfield/truefalse/batch";
import { expect, test } from "vitest";
import { createBatch } from "../src/index.ts";

test.each([
  [{ game: "bonedig", size: "6", lines: "3,2" }, Yards, { size: 6, lines: [3, 2] }],
  [
    { game: "battleship", size: 6, lines: "3,2", "no-touch": true },
    Yards,
    { size: 6, lines: [3, 2], touching: false, announce: true },
  ],
  [{ rows: 5, columns: 7, difficulty: "hard" }, Fields, { rows: 5, columns: 7, difficulty: "hard" }],
  [{ start: "safe", rows: 5, columns: 5 }, Fields, { rows: 5, columns: 5, opening: { row: 2, column: 2 } }],
  [
    { game: "minesweeper", level: "expert" },
    Fields,
    { rows: 16, columns: 30, mines: 99, firstClick: "safe" },
  ],
])("%j is the engine's own batch", (options, Batch, same) => {
  const batch = createBatch({ ...options, seed: 7 }, 3);
  const expected = new Batch({ ...same, seed: 7, games: 3 });
  for (let cell = 0; cell < 25; cell++) {
    for (const each of [batch, expected]) each.step([cell, cell, cell]);
    expect(batch.observations).toEqual(expected.observations);
  }
});

test.each([{ start: "no-guess" }, { game: "minesweeper", "first-click": "no-guess" }])(
  "%j is refused",
  (options) => {
    expect(() => createBatch(options, 2)).toThrow(/cannot deal no-guess/);
  },
);

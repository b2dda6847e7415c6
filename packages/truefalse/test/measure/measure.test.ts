import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Field, measure } from "../../src/index.ts";

const classic = (...rows) => Field.fromLayout(rows, { classic: true });

/** Greedy ZiNi by playing it, with every premium worked out afresh. */
function plainZini(start) {
  const board = start.solution();
  const { rows, columns } = start.view();
  const all = Array.from({ length: rows * columns }, (_, index) =>
    at(index % rows, Math.floor(index / rows)),
  );
  const isMine = (cell) => board.get(cell).content === "false-flag";
  const isZero = (cell) => !isMine(cell) && board.get(cell).falseNearby === 0;
  const isLone = (cell) => !isMine(cell) && ![cell, ...board.neighbours(cell)].some(isZero);
  const openingOf = (zero) =>
    start
      .reveal(zero)
      .changed.map(({ row, column }) => `${row},${column}`)
      .sort()
      .join();
  let game = start;
  while (game.status === "playing") {
    const now = game.solution();
    const untouched = (cell) => !now.get(cell).revealed && !now.get(cell).marked;
    const premium = (cell) => {
      const near = [cell, ...board.neighbours(cell)].filter(untouched);
      const gain = near.filter(isLone).length + new Set(near.filter(isZero).map(openingOf)).size;
      return gain - near.filter(isMine).length - (untouched(cell) ? 2 : 1);
    };
    const numbers = all.filter((cell) => !isMine(cell) && !isZero(cell));
    const premiums = numbers.map(premium);
    const best = numbers[premiums.indexOf(Math.max(0, ...premiums))];
    if (best) {
      game = game.reveal(best).game;
      for (const mine of board.neighbours(best).filter(isMine).filter(untouched)) game = game.mark(mine).game;
      game = game.chord(best).game;
    } else game = game.reveal(all.find((cell) => untouched(cell) && (isLone(cell) || isZero(cell)))).game;
  }
  return game.moves().length;
}

test.each([
  [["."], { threeBV: 1, openings: 1, islands: 0, zini: 1 }],
  [["...", ".*.", "..."], { threeBV: 8, openings: 0, islands: 1, zini: 5 }],
  [["..*.*.*.."], { threeBV: 4, openings: 2, islands: 2, zini: 4 }],
  [["..*", "...", "*.."], { threeBV: 2, openings: 2, islands: 0, zini: 2 }],
])("%j has its measures", (rows, measures) => {
  expect(measure(classic(...rows))).toEqual({ ...measures, solvedThreeBV: 0 });
});

test("an opening is solved only once its border is open too", () => {
  const { game } = classic("..*.*").mark(at(0, 1)).game.reveal(at(0, 0));
  const whole = game.mark(at(0, 1)).game.reveal(at(0, 1)).game;
  const won = whole.reveal(at(0, 3)).game;
  expect([game, whole, won].map((field) => measure(field).solvedThreeBV)).toEqual([0, 1, 2]);
});

test("3BV is the clicks that clear a board, and ZiNi is what the greedy method plays", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { layout } = Field.create({
      rows: 6,
      columns: 9,
      falseFlags: 3 + (seed % 12),
      trueFlags: 0,
      seed,
    }).save();
    const field = classic(...layout);
    const safe = field
      .solution()
      .toArray()
      .flatMap((cells, row) =>
        cells.flatMap(({ content, falseNearby }, column) =>
          content === "empty" ? [{ row, column, falseNearby }] : [],
        ),
      );
    const zerosFirst = safe.sort((a, b) => a.falseNearby - b.falseNearby);
    const clicks = zerosFirst.reduce((game, cell) => game.reveal(cell).game, field).moves().length;
    expect(measure(field)).toMatchObject({ threeBV: clicks, zini: plainZini(field) });
  }
});

test("a field has nothing to measure until it is dealt", () => {
  expectError(() => measure(Field.create({ level: "expert" })), "invalid-option", /first reveal/);
});

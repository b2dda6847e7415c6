import { readFileSync } from "node:fs";
import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { Field } from "../../src/index.ts";
import { deal, formatLayout, hiddenCells } from "../../src/layout.ts";
import { dealNoGuess } from "../../src/no-guess/deal.ts";
import { setupFrom } from "../../src/options.ts";
import { analyze } from "../../src/solver/index.ts";
import { cellsOf } from "../solver/plain.ts";

function dealt(rows, columns, mines, opening, seed, dealer = dealNoGuess) {
  const setup = setupFrom({ rows, columns, falseFlags: mines, trueFlags: 0, opening, seed });
  return formatLayout(hiddenCells(dealer(setup, new Random(seed)), setup));
}

/** Whether the general solver, which shares no reasoning with the dealer, wins with no risk. */
function winnable(layout, opening) {
  let field = Field.fromLayout(layout).reveal(opening).game;
  while (field.status === "playing") {
    const view = field.view();
    const { falseFlag } = analyze(view);
    const safe = cellsOf(view).filter(({ row, column }) => falseFlag[row][column] === 0);
    const before = field;
    for (const cell of safe) field = field.reveal(cell).game;
    if (field === before) return false;
  }
  return field.status === "won";
}

const minesOf = (layout) =>
  layout.flatMap((line, row) => [...line].flatMap((cell, column) => (cell === "F" ? [at(row, column)] : [])));
const apart = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));

test.each([
  [16, 30, 99, 12],
  [16, 30, 170, 12],
  [16, 16, 99, 12],
  [9, 9, 35, 40],
  [9, 9, 71, 4],
  [5, 5, 9, 40],
  [40, 40, 480, 2],
  [1, 30, 5, 6],
  [30, 1, 20, 6],
  [2, 30, 10, 6],
  [3, 40, 30, 4],
  [1, 1, 0, 1],
  [100, 100, 0, 1],
])(
  "%i by %i with %i opens clear and is won by proof, from a corner or any cell",
  (rows, columns, mines, seeds) => {
    for (let seed = 0; seed < seeds; seed++) {
      const random = new Random(`opening ${seed}`);
      const opening = seed % 2 ? at(random.below(rows), random.below(columns)) : at(rows - 1, 0);
      const layout = dealt(rows, columns, mines, opening, seed);
      expect(minesOf(layout).filter((mine) => apart(mine, opening) > 1)).toHaveLength(mines);
      expect(minesOf(layout)).toHaveLength(mines);
      expect(winnable(layout, opening), layout.join("\n")).toBe(true);
    }
  },
);

test("where the neighbours cannot be clear, the opening alone is", () => {
  expect(dealt(3, 3, 8, at(1, 1), 1)).toEqual(["FFF", "F.F", "FFF"]);
  expect(dealt(1, 2, 1, at(0, 1), 1)).toEqual(["F."]);
});

test("a repaired layout's clues count its mines", () => {
  const setup = setupFrom({ rows: 16, columns: 30, falseFlags: 170, trueFlags: 0, opening: at(0, 0) });
  const board = hiddenCells(dealNoGuess(setup, new Random(1)), setup);
  const mines = minesOf(formatLayout(board));
  const counts = board.map((cells, row) =>
    cells.map((_, column) => mines.filter((mine) => apart(mine, at(row, column)) === 1).length),
  );
  expect(board.map((cells) => cells.map((cell) => cell.falseNearby))).toEqual(counts);
});

test("where that is quick, it samples uniformly from exactly the boards that proof can win", () => {
  const board = [4, 4, 3, at(0, 0)];
  const all = [...countDraws(3000, (seed) => dealt(...board, seed, deal).join()).keys()];
  const fair = all.filter((layout) => winnable(layout.split(","), at(0, 0)));
  expect([all.length, fair.length < all.length]).toEqual([220, true]);
  const drawn = countDraws(3000, (seed) => dealt(...board, seed).join());
  expect([...drawn.keys()].sort()).toEqual(fair.sort());
  expectEven(drawn, fair.length);
});

test("it keeps the first draw of a seed just when proof can win that", { tags: ["slow"] }, () => {
  const board = [8, 8, 14, at(3, 3)];
  for (let seed = 0; seed < 300; seed++) {
    const first = dealt(...board, seed, deal);
    expect(dealt(...board, seed).join() === first.join(), first.join("\n")).toBe(winnable(first, at(3, 3)));
  }
});

test("repaired boards are hardly more clumped than uniform samples, and the far corner is no more crowded", {
  tags: ["slow"],
}, () => {
  const [repaired, even] = [dealNoGuess, deal].map((dealer) => {
    const boards = Array.from({ length: 30 }, (_, seed) =>
      minesOf(dealt(16, 30, 170, at(0, 0), seed, dealer)),
    );
    const touching = (mines) => mines.flatMap((a) => mines.filter((b) => apart(a, b) === 1));
    const far = boards.flat().filter(({ row, column }) => row >= 8 && column >= 22);
    return { touching: boards.flatMap(touching).length, far: far.length };
  });
  expect(repaired.touching / even.touching).toBeLessThan(1.07);
  expect(repaired.far / even.far).toBeLessThan(1.15);
});

test("a board that always needs a guess is refused", () => {
  expectError(() => dealt(2, 2, 1, at(0, 0), 1), "too-crowded", /needs no guess/);
});

test.each([
  [2, 30, 5],
  [16, 30, 400],
  [100, 100, 6000],
])("%i by %i with %i is refused", { tags: ["slow"] }, (rows, columns, mines) => {
  expectError(() => dealt(rows, columns, mines, at(0, 0), 1), "too-crowded", /needs no guess/);
});

test("seeds keep their boards", () => {
  const pinned = JSON.parse(
    readFileSync(new URL("../fixtures/classic-no-guess/seeds.json", import.meta.url), "utf8"),
  );
  expect(pinned).toHaveLength(8);
  for (const { rows, columns, mines, opening, seed, layout } of pinned)
    expect(dealt(rows, columns, mines, opening, seed)).toEqual(layout);
});

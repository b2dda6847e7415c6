import { readFileSync } from "node:fs";
import { Grid, Random } from "@digfield/grid";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { areNeighbours, NAMED_SHAPES, randomHoles, randomShape } from "../../tooling/test/shapes.ts";
import { Batch } from "../src/batch/index.ts";
import { centre, Field, measure } from "../src/index.ts";
import { analyze, createNoGuess, solve } from "../src/solver/index.ts";

const random = new Random("shapes");
const SIZE = { rows: 6, columns: 7 };
const SHAPES = [
  ...NAMED_SHAPES,
  ...NAMED_SHAPES.map((shape) => ({ ...shape, holes: randomHoles(random, 6, 7, 6) })),
].map((shape) => ({ ...SIZE, shape }));
const RANDOM_BOARDS = Array.from({ length: 60 }, () => {
  const [rows, columns] = [1 + random.below(6), 1 + random.below(8)];
  return { rows, columns, shape: randomShape(random, rows, columns) };
}).filter(({ rows, columns, shape }) => rows * columns - shape.holes.length >= 5);
const BOARDS = [...SHAPES, ...RANDOM_BOARDS];

const cellsOf = ({ rows, columns, shape }) =>
  Grid.create(rows, columns, () => 0)
    .positions()
    .filter((cell) => !shape?.holes?.some(({ row, column }) => row === cell.row && column === cell.column));
const around = (board, cell) => cellsOf(board).filter((other) => areNeighbours(board, cell, other));
const keys = (cells) => [...new Set(cells.map(({ row, column }) => `${row},${column}`))].sort();
const isZero = ({ content, falseNearby, trueNearby }) =>
  content === "empty" && falseNearby + trueNearby === 0;

/** The cells that revealing one opens, by the letter of T7. */
function spread(board, solution, first) {
  const opened = [first];
  for (const cell of opened) {
    const next = isZero(solution.get(cell)) ? around(board, cell) : [];
    opened.push(...next.filter((other) => !keys(opened).includes(keys([other])[0])));
  }
  return opened;
}

describe("on every shape", () => {
  test("H1: clues, spreads, chords and 3BV follow the neighbours", () => {
    for (const [seed, board] of BOARDS.entries()) {
      const field = Field.create({ ...board, falseFlags: 2, trueFlags: seed % 2, seed });
      const solution = field.solution();
      const holding = (cells, content) => cells.filter((cell) => solution.get(cell).content === content);
      const safe = cellsOf(board).filter((cell) => solution.get(cell).content !== "false-flag");
      const openings = new Set();
      const inOpenings = [];
      for (const cell of holding(safe, "empty")) {
        const near = around(board, cell);
        const { falseNearby, trueNearby } = solution.get(cell);
        expect([falseNearby, trueNearby]).toEqual([
          holding(near, "false-flag").length,
          holding(near, "true-flag").length,
        ]);
        const { game, changed } = field.reveal(cell);
        if (isZero(solution.get(cell)) && !openings.has(String(keys(changed)))) {
          expect(keys(changed)).toEqual(keys(spread(board, solution, cell)));
          openings.add(String(keys(changed)));
          inOpenings.push(...changed);
        }
        if (changed.length > 1 || falseNearby === near.length) continue;
        const flagged = holding(near, "false-flag").reduce((before, mine) => before.mark(mine).game, game);
        const { cells } = flagged.chord(cell).game.view();
        expect(near.filter(({ row, column }) => cells[row][column].kind === "hidden")).toEqual(
          holding(near, "false-flag"),
        );
      }
      expect(measure(field).threeBV).toBe(openings.size + safe.length - keys(inOpenings).length);
      const won = safe.reduce((before, cell) => before.reveal(cell).game, field);
      expect([won.status, measure(won).solvedThreeBV]).toEqual(["won", measure(field).threeBV]);
    }
  });

  test("H1: a first click that opens an area clears its neighbours, and a save restores the game", () => {
    for (const [seed, board] of BOARDS.entries()) {
      const first = centre(board);
      const mines = Math.max(cellsOf(board).length - around(board, first).length - 1, 1);
      const start = Field.create({ ...board, mines, firstClick: "opening", seed });
      const { game } = start.reveal(first);
      if (mines > 1) expect(game.solution().get(first).falseNearby).toBe(0);
      for (const field of [start, game]) {
        const loaded = Field.load(JSON.parse(JSON.stringify(field.save())));
        expect([loaded.view(), loaded.save()]).toEqual([field.view(), field.save()]);
        expect(loaded.reveal(first).game.view()).toEqual(game.view());
      }
    }
  });

  test("a batch plays as a field does, and observes a hole as -4", () => {
    const codeOf = (cell) =>
      ({ hidden: -1, "false-flag": -2, "true-flag": -3, hole: -4 })[cell.kind] ??
      cell.falseNearby + 9 * cell.trueNearby;
    for (const [seed, board] of BOARDS.entries()) {
      const flags = seed % 2 ? { mines: 2, firstClick: "opening" } : { falseFlags: 1, trueFlags: 1 };
      const batch = new Batch({ ...board, ...flags, games: 2, seed });
      const size = board.rows * board.columns;
      for (let step = 0; step < 12; step++) {
        batch.step([random.below(size), random.below(size)]);
        const view = batch.game(1).view();
        expect([...batch.observations.subarray(size)]).toEqual(view.cells.flat().map(codeOf));
        expect(batch.status[1]).toBe({ playing: 0, won: 1, lost: -1 }[view.status]);
      }
      const odds = analyze(batch.game(1).view()).falseFlag.flat();
      expect(batch.odds().subarray(size)).toEqual(Float32Array.from(odds, (chance) => chance ?? Number.NaN));
    }
  });
});

test("a batch refuses the save of one with another shape", () => {
  const options = { level: "beginner", games: 1 };
  const saved = new Batch({ ...options, shape: { neighbours: "hex" } }).save();
  expect(() => new Batch(options).load(saved)).toThrow(/hex/);
});

describe("H5: a hole", () => {
  const shape = { holes: [at(0, 1), at(1, 1)] };

  test("is no cell to play, and need not be revealed", () => {
    const field = Field.fromLayout(["..*", "..."], { classic: true, shape });
    for (const move of ["reveal", "mark", "chord"])
      expect(field[move](at(0, 1)).reason).toBe("out-of-bounds");
    const { game } = field.reveal(at(0, 0)).game.reveal(at(1, 2));
    expect([game.status, game.view().cells[1][1], game.view().shape]).toEqual([
      "won",
      { kind: "hole" },
      shape,
    ]);
  });

  test("leaves every layout on the other cells equally likely", () => {
    const counts = new Map();
    for (let seed = 0; seed < 6000; seed++) {
      const layout = String(
        Field.create({ rows: 2, columns: 3, falseFlags: 1, trueFlags: 1, shape, seed }).save().layout,
      );
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect(counts.size).toBe(12);
    // The 99.9th percentile of chi-squared with 11 degrees of freedom.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(31.3);
  });

  test("does not count towards a difficulty's flags, and is never the centre", () => {
    const holes = Grid.create(10, 10, () => 0)
      .positions()
      .slice(50);
    expect(Field.create({ difficulty: "hard", shape: { holes } }).view()).toMatchObject({
      falseFlags: 10,
      trueFlags: 5,
    });
    expect(centre({ shape: { holes } })).toEqual(at(4, 5));
  });

  test("is named where it leaves no room, or is given a mine or the opening", () => {
    const board = { rows: 2, columns: 3, shape };
    expectError(
      () => Field.create({ ...board, mines: 4 }),
      "cannot-fit",
      /2 by 3 less 2 holes.*the most is 3/,
    );
    expectError(
      () => Field.create({ ...board, falseFlags: 3, trueFlags: 2 }),
      "cannot-fit",
      /there are 4 cells/,
    );
    expectError(
      () => Field.create({ ...board, mines: 1, opening: at(0, 1) }),
      "invalid-option",
      /not a hole/,
    );
    expectError(
      () => Field.fromLayout([".F.", "..."], { shape }),
      "invalid-layout",
      /hole in row 1, column 2/,
    );
  });
});

describe("a save", () => {
  test("has version 3 only with a shape, and a shape of defaults changes nothing", () => {
    const options = { level: "beginner", seed: 1, opening: at(4, 4) };
    const plain = Field.create({ ...options, shape: { neighbours: "square", wrap: false, holes: [] } });
    expect([plain.save(), plain.view()]).toStrictEqual([
      Field.create(options).save(),
      Field.create(options).view(),
    ]);
    expect([plain.save().version, Field.create({ shape: { wrap: true } }).save().version]).toEqual([2, 3]);
  });

  test("of version 3 opens whole", () => {
    const read = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
    const field = Field.load(read("save-v3.json"));
    expect([field.save(), field.view()]).toEqual([read("save-v3.json"), read("save-v3-view.json")]);
  });

  test("is damaged if its version and its shape disagree, or its shape is not valid", () => {
    const saved = Field.create({ shape: { neighbours: "hex" } }).save();
    expectError(
      () => Field.load({ ...saved, version: 1 }),
      "invalid-save",
      /shape must be left out in version 1/,
    );
    expectError(
      () => Field.load({ ...saved, shape: undefined }),
      "invalid-save",
      /shape must be given in version 3/,
    );
    expectError(() => Field.load({ ...saved, shape: { holes: [at(10, 0)] } }), "invalid-save", /holes\[0\]/);
  });
});

describe("a no-guess board", () => {
  const holes = [at(0, 0), at(3, 4), at(5, 5), at(5, 6)];
  const shapes = NAMED_SHAPES.flatMap((shape) => [shape, { ...shape, holes }]);

  test.each(shapes)("is won by logic alone on %j", (shape) => {
    for (const flags of [{ mines: 20, opening: at(2, 2) }, { difficulty: "medium" }])
      expect(solve(createNoGuess({ rows: 10, columns: 10, ...flags, shape, seed: 1 })).won).toBe(true);
  });

  test.each(shapes)("has the grade that was asked for on %j", { tags: ["slow"] }, (shape) => {
    for (const grade of ["one-clue", "overlap", "totals", "suppose"]) {
      const field = createNoGuess({
        rows: 10,
        columns: 10,
        mines: 20,
        opening: at(2, 2),
        shape,
        grade,
        seed: 1,
      });
      expect(solve(field).grade).toBe(grade);
    }
  });

  test("is refused at once on islands", () => {
    const wall = { holes: Array.from({ length: 9 }, (_, row) => at(row, 4)) };
    const message = /No neighbours connect the cell in row 1, column 1 to the one in row 1, column 6/;
    expectError(
      () => Field.create({ level: "beginner", firstClick: "no-guess", shape: wall }),
      "too-crowded",
      message,
    );
    expectError(() => createNoGuess({ rows: 9, columns: 9, shape: wall }), "too-crowded", message);
    expect(createNoGuess({ level: "beginner", shape: { ...wall, wrap: true } }).reveal(at(0, 0)).ok).toBe(
      true,
    );
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { read, WRITABLE_FORMATS, write } from "../../../src/formats/index.ts";
import { Field } from "../../../src/index.ts";

const small = Field.fromLayout(["..*", "..."], { classic: true });
const layoutOf = (game) => game.save().layout;

/** A classic game of any shape, a few reveals and marks in. */
const games = fc
  .tuple(
    fc.integer({ min: 1, max: 20 }),
    fc.integer({ min: 1, max: 32 }),
    fc.nat(99),
    fc.nat(),
    fc.array(fc.tuple(fc.constantFrom("reveal", "mark"), fc.nat(), fc.nat())),
  )
  .map(([rows, columns, percent, seed, moves]) =>
    [["reveal", seed, percent], ...moves].reduce(
      (game, [kind, row, column]) => game[kind]({ row: row % rows, column: column % columns }).game,
      Field.create({ rows, columns, mines: Math.floor((rows * columns * percent ** 2) / 10_000), seed }),
    ),
  );

test.each(WRITABLE_FORMATS)("any layout comes back from %s", (format) =>
  fc.assert(
    fc.property(games, (game) => {
      const reading = read(write(game, format));
      expect([reading.kind, reading.format, layoutOf(reading.game)]).toEqual([
        "board",
        format,
        layoutOf(game),
      ]);
    }),
  ),
);

test.each([
  ["an MVF", 0x11, 0x4d],
  ["an EVF", 3, 128],
  ["an RMV", 0x2a, 0x72],
  ["UTF-16", 0xff, 0xfe],
])("an MBF that starts like %s is still an MBF", (_, columns, rows) => {
  const { game } = Field.create({ rows, columns, mines: 16, seed: 1 }).reveal({ row: 0, column: 0 });
  expect(layoutOf(read(write(game, "mbf")).game)).toEqual(layoutOf(game));
});

test("a .mine keeps the open cells and the right flags", () => {
  const seen = (game) =>
    game
      .solution()
      .toArray()
      .map((row) => row.map((cell) => (cell.content === "empty" ? cell.revealed : cell.marked)));
  fc.assert(
    fc.property(games, (game) => {
      fc.pre(game.status !== "won");
      expect(seen(read(write(game, "mine")).game)).toEqual(seen(game));
    }),
  );
});

test("each format is written to the letter", () => {
  const game = small.reveal({ row: 0, column: 1 }).game;
  expect(write(game, "mbf")).toEqual(Uint8Array.of(3, 2, 0, 1, 2, 0));
  expect(write(game, "mine")).toBe("3x2x1\nH1?\nHHH\n");
  expect(write(game, "pttacg")).toBe("?b=32&m=40");
  expect(write(read("9x9:4,4,004000007c00010022080").game, "tatham")).toBe("9x9:4,4,mb071b49fbd1cb6a0d5868");
});

test("Tatham's first click is the opening or the first reveal, unless that lost", () => {
  const opened = Field.create({ level: "beginner", seed: 1, opening: { row: 2, column: 7 } });
  expect(write(opened, "tatham")).toMatch(/^9x9:7,2,m/);
  expect(write(small.reveal({ row: 0, column: 2 }).game, "tatham")).toMatch(/^3x2:m/);
});

test.each([
  [5, 100, "05100"],
  [100, 5, "100005"],
  [9, 1000, "0091000"],
  [30, 16, "3"],
])("a PTTACG link to %i by %i has b=%s", (columns, rows, size) => {
  const link = write(Field.fromLayout(Array(rows).fill(".".repeat(columns))), "pttacg");
  expect(link).toBe(`?b=${size}`);
  expect(read(link).game.view()).toMatchObject({ rows, columns });
});

test.each([
  [Field.fromLayout([".T", "F."]), "mine", /no treasure.*1 true-flag/],
  [Field.create({ level: "beginner" }), "pttacg", /until its first reveal/],
  [Field.fromLayout([".".repeat(256)]), "mbf", /255 a side.*256 wide/],
  [small, "avf", /mbf, mine, pttacg or tatham/],
  [small.view(), "mbf", /must be a Field/],
])("write refuses what it cannot hold (%#)", (game, format, message) =>
  expect(() => write(game, format)).toThrow(message),
);

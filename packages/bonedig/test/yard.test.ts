import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { reactive, traces } from "../../tooling/test/secrecy.ts";
import { YARD_SIZE, Yard } from "../src/index.ts";

const small = () => Yard.fromLayout(["AAA.", "...B", "...B", "...."]);
const BONES = [at(0, 0), at(0, 1), at(0, 2), at(1, 3), at(2, 3)];
const digAll = (yard, cells) => cells.reduce((game, cell) => game.dig(cell).game, yard);

test("B2, B3, B4: a new yard is a 10 by 10 array with lines of 4, 3, 3 and 2", () => {
  expect(YARD_SIZE).toBe(10);
  expect(Yard.create().view()).toEqual({
    size: 10,
    lines: [4, 3, 3, 2],
    status: "playing",
    digs: 0,
    bonesLeft: 12,
    cells: new Array(10).fill(new Array(10).fill("undug")),
  });
});

test("a dig shows one cell, by row and then column", () => {
  const move = small().dig(at(1, 3));
  expect(move).toMatchObject({ ok: true, changed: [at(1, 3)] });
  const view = move.game.dig(at(3, 1)).game.view();
  expect([view.cells[1][3], view.cells[3][1], view.digs, view.bonesLeft]).toEqual(["bone", "empty", 2, 4]);
});

test.each([at(-1, 0), at(0, 4), at(4, 0), at(1.5, 0), at(0, Number.NaN), at("1", "1"), null, undefined, 3])(
  "B8: %j is out of bounds, and costs nothing",
  (position) => {
    const yard = small();
    const move = yard.dig(position);
    expect(move).toMatchObject({ ok: false, reason: "out-of-bounds" });
    expect(move.game).toBe(yard);
  },
);

test("B10: the map is the same for the whole game", () => {
  const map = [
    [1, 1, 1, 0],
    [0, 0, 0, 1],
    [0, 0, 0, 1],
    [0, 0, 0, 0],
  ];
  expect(small().solution().toArray()).toEqual(map);
  expect(digAll(small(), BONES).solution().toArray()).toEqual(map);
});

test("B12: digging one bone again and again finds nothing new", () => {
  const yard = digAll(small(), new Array(20).fill(BONES[0]));
  expect(yard.view()).toMatchObject({ status: "playing", digs: 1, bonesLeft: 4 });
  expect(yard.dig(BONES[0]).reason).toBe("already-open");
});

test("B12: the game ends at the last bone and not before", () => {
  const nearly = digAll(small(), BONES.slice(1));
  expect(nearly.status).toBe("playing");
  const { game } = nearly.dig(BONES[0]);
  expect([game.status, game.view().status, game.dig(at(3, 3)).reason]).toEqual(["won", "won", "game-over"]);
  expect(Yard.fromLayout(["A"]).dig(at(0, 0)).game.status).toBe("won");
});

test("a dig leaves the old yard as it was, and undo retraces every step", () => {
  const cell = fc.record({ row: fc.nat(3), column: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 40, size: "max" }), (cells) => {
      const past = [];
      let yard = small();
      for (const position of cells) {
        const before = { yard, view: yard.view(), moves: yard.moves() };
        const move = yard.dig(position);
        if (move.ok) past.push(before);
        yard = move.game;
      }
      expect(Yard.load(yard.save()).view()).toEqual(yard.view());
      for (const before of past.reverse()) {
        yard = yard.undo();
        expect([yard.view(), before.yard.view(), yard.moves()]).toEqual([
          before.view,
          before.view,
          before.moves,
        ]);
      }
      expect(yard.undo()).toBe(yard);
    }),
  );
});

test("nothing that goes in or comes out can change a yard", () => {
  const lines = [2];
  const position = { row: 0, column: 0, note: "extra" };
  const { game, changed } = Yard.create({ size: 3, lines, seed: 1 }).dig(position);
  const before = JSON.stringify([game, game.save()]);
  lines[0] = position.row = changed[0].row = game.moves()[0].row = game.view().lines[0] = 1;
  game.view().cells[1][1] = "bone";
  expect(JSON.stringify([game, game.save()])).toBe(before);
  expect(game.moves()).toEqual([at(0, 0)]);
});

test("B9: two yards that look alike leave the same traces", () => {
  const [one, other] = [small(), Yard.fromLayout(["A.BB", "A...", "A...", "...."])].map((yard) =>
    yard.dig(at(0, 0)),
  );
  expect(traces(one.game)).toEqual(traces(other.game));
  expect(traces(one)).toEqual(traces(other));
  expect(traces(Yard.create({ seed: 1 }))).toEqual(traces(Yard.create({ seed: 2 })));
  expect(JSON.stringify(one.game)).toBe(JSON.stringify(one.game.view()));
});

test("a yard works inside a Proxy", () => {
  const { game } = reactive(reactive(small()).dig(reactive(at(0, 0))));
  expect([game.view().digs, game.undo().view().digs, game.save().moves.length]).toEqual([1, 0, 1]);
  expect(reactive(game.solution()).get(at(0, 0))).toBe(1);
});

test.each([
  [{ size: 0 }, "invalid-option", /size must be a whole number from 1 to 100, not 0/],
  [{ size: "10" }, "invalid-option", /not "10"/],
  [{ size: 101 }, "limit-exceeded", /100/],
  [{ lines: [] }, "invalid-option", /number of lines/],
  [{ lines: [2, 0] }, "invalid-option", /length of a line/],
  [{ lines: "4,3" }, "invalid-option", /array/],
  [{ size: 50, lines: new Array(101).fill(1) }, "limit-exceeded", /100/],
  [{ seed: Number.NaN }, "invalid-option", /seed/],
  [{ rows: 5 }, "invalid-option", /no option "rows"/],
  [null, "invalid-option", /object/],
])("the options %j are refused", (options, code, message) => {
  expectError(() => Yard.create(options), code, message);
});

test.each([
  [["AA", "A."], /unbroken line/],
  [["A.", ".A"], /unbroken line/],
  [["..A", "A..", "..."], /unbroken line/],
  [["A.A", "...", "..."], /unbroken line/],
  [["AA.", "..."], /square/],
  [["AA", "."], /Row 2/],
  [["A1", ".."], /letter/],
  [["..", ".."], /number of lines/],
  [[], /rows/],
  ["AA", /array/],
])("the layout %j is refused", (rows, message) => {
  expectError(() => Yard.fromLayout(rows), "invalid-layout", message);
});

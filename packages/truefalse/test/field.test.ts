import fc from "fast-check";
import { expect, test } from "vitest";
import { at } from "../../tooling/test/expect.ts";
import { reactive, traces } from "../../tooling/test/secrecy.ts";
import { Cell, Field, formatCell, tally } from "../src/index.ts";

const example = () => Field.fromLayout(["....", "....", ".F..", ".T.."]);
const shown = (field) => field.view().cells.map((row) => row.map(formatCell).join(" "));
const play = (field, ...moves) =>
  moves.reduce((game, [kind, row, column]) => game[kind](at(row, column)).game, field);
const opened = () => play(example(), ["reveal", 0, 0]);

test("T4: a false-flag shows F and loses at once", () => {
  const field = play(example(), ["reveal", 2, 1]);
  expect([field.status, shown(field)[2]]).toEqual(["lost", ". F . ."]);
  for (const kind of ["reveal", "mark", "chord"]) expect(field[kind](at(0, 0)).reason).toBe("game-over");
});

test("T5: a true-flag shows T, opens nothing else, and the game goes on", () => {
  const move = Field.fromLayout(["T..F"]).reveal(at(0, 0));
  expect([move.game.status, shown(move.game), move.changed]).toEqual(["playing", ["T . . ."], [at(0, 0)]]);
});

test("T6: a clue counts false-flags, then true-flags, revealed or not", () => {
  expect(shown(play(Field.fromLayout(["FFT", "F.T", "FFT"]), ["reveal", 0, 2], ["reveal", 1, 1]))[1]).toBe(
    ". 5/3 .",
  );
  expect(shown(play(Field.fromLayout(["FFF", "F.F", "FFF"]), ["reveal", 1, 1]))[1]).toBe(". 8/0 .");
  expect(shown(play(Field.fromLayout(["TTT", "T.T", "TTT"]), ["reveal", 1, 1]))[1]).toBe(". 0/8 .");
});

test("T7: a 0/0 spreads, and no other cell does, not even 0/1", () => {
  expect(shown(opened())).toEqual(["0/0 0/0 0/0 0/0", "1/0 1/0 1/0 0/0", ". . 1/1 0/0", ". . 1/1 0/0"]);
  expect(shown(play(Field.fromLayout(["T...F"]), ["reveal", 0, 1]))).toEqual([". 0/1 . . ."]);
});

test("T7: a spread clears the marks in its way, and undo puts them back", () => {
  const marked = play(example(), ["mark", 0, 2], ["mark", 1, 1]);
  const field = play(marked, ["reveal", 0, 0]);
  expect(shown(field)).toEqual(shown(opened()));
  expect(field.solution().get(at(0, 2)).marked).toBe(false);
  expect(shown(field.undo())).toEqual(shown(marked));
});

test("T7: a 1,000 by 1,000 field opens without overflowing the stack", () => {
  const move = Field.create({ rows: 1000, columns: 1000, falseFlags: 0, trueFlags: 0 }).reveal(at(500, 500));
  expect([move.game.status, move.changed.length]).toEqual(["won", 1_000_000]);
  expect(move.changed).toBe(move.changed);
});

test("T8: the win takes every cell without a false-flag, true-flags included", () => {
  const nearly = play(opened(), ["reveal", 2, 0], ["reveal", 3, 0]);
  expect(nearly.status).toBe("playing");
  const won = play(nearly, ["reveal", 3, 1]);
  expect([won.status, won.view().status, won.reveal(at(2, 1)).reason]).toEqual(["won", "won", "game-over"]);
});

test("T8: a game won by its first move is noticed", () => {
  expect(play(Field.fromLayout(["...F"]), ["reveal", 0, 0]).status).toBe("won");
  expect(Field.create({ rows: 2, columns: 2, falseFlags: 3, trueFlags: 0, opening: at(1, 0) }).status).toBe(
    "won",
  );
});

test("T9: revealing a revealed cell does nothing, even where a chord would", () => {
  const field = play(opened(), ["mark", 2, 1]);
  const move = field.reveal(at(1, 0));
  expect(move.reason).toBe("already-open");
  expect(move.game).toBe(field);
});

test("T15: a field is a two-dimensional array of Cell, with counts worked out in advance", () => {
  const cell = example().solution().toArray()[3][1];
  expect(cell).toBeInstanceOf(Cell);
  expect({ ...cell }).toEqual({
    content: "true-flag",
    falseNearby: 1,
    trueNearby: 0,
    revealed: false,
    marked: false,
  });
  expect(Object.isFrozen(cell)).toBe(true);
});

test("a mark toggles, and stops a reveal", () => {
  const marked = play(example(), ["mark", 2, 1]);
  expect([shown(marked)[2], marked.reveal(at(2, 1)).reason]).toEqual([". ! . .", "marked"]);
  expect(shown(play(marked, ["mark", 2, 1]))).toEqual(shown(example()));
  expect(opened().mark(at(0, 0)).reason).toBe("already-open");
});

test("a chord needs as many marks as false-flags, and something to reveal", () => {
  const marked = play(opened(), ["mark", 2, 1]);
  expect(marked.chord(at(2, 2)).changed).toEqual([at(3, 1)]);
  const refused = [
    opened().chord(at(2, 2)),
    play(marked, ["mark", 2, 0]).chord(at(1, 0)),
    marked.chord(at(1, 2)),
    marked.chord(at(3, 0)),
    play(marked, ["reveal", 3, 1]).chord(at(3, 1)),
  ];
  expect(refused.map((move) => move.reason)).toEqual(new Array(5).fill("cannot-chord"));
});

test("a chord on a wrong mark loses, even if it also reveals the last safe cell", () => {
  expect(play(opened(), ["mark", 2, 0], ["chord", 1, 0]).status).toBe("lost");
  const both = play(
    Field.fromLayout(["F..", "...", "..."]),
    ["reveal", 1, 1],
    ["mark", 2, 1],
    ["chord", 1, 1],
  );
  expect([both.status, tally(both.view()).hidden]).toEqual(["lost", 0]);
});

test.each([at(-1, 0), at(0, 5), at(2, 0), at(0.5, 0), at(0, Number.NaN), at("1", "1"), null, undefined])(
  "%j is out of bounds on 2 by 5",
  (position) => {
    const field = Field.fromLayout([".....", "....F"]);
    for (const kind of ["reveal", "mark", "chord"])
      expect(field[kind](position).reason).toBe("out-of-bounds");
  },
);

test("any game: old fields stay, changed is exact, clues are right, and undo and load retrace it", () => {
  const move = fc.tuple(fc.constantFrom("reveal", "mark", "mark", "chord", "chord"), fc.nat(4), fc.nat(8));
  fc.assert(
    fc.property(fc.nat(), fc.array(move, { maxLength: 60, size: "max" }), (seed, moves) => {
      let field = Field.create({ rows: 5, columns: 9, difficulty: "medium", seed });
      const cells = field.solution();
      const count = (position, flag) =>
        cells.neighbours(position).filter((next) => cells.get(next).content === flag).length;
      for (const position of cells.positions()) {
        expect(cells.get(position)).toMatchObject({
          falseNearby: count(position, "false-flag"),
          trueNearby: count(position, "true-flag"),
        });
      }
      const past = [];
      for (const [kind, row, column] of moves) {
        const before = { field, view: field.view(), moves: field.moves() };
        const result = field[kind](at(row, column));
        field = result.game;
        if (!result.ok) continue;
        past.push(before);
        const now = field.view().cells;
        const differing = cells
          .positions()
          .filter((p) => formatCell(now[p.row][p.column]) !== formatCell(before.view.cells[p.row][p.column]));
        expect(result.changed.toSorted((a, b) => a.row - b.row || a.column - b.column)).toEqual(differing);
        expect(field.moves()).toEqual([...before.moves, { kind, position: at(row, column) }]);
      }
      field = Field.load(JSON.parse(JSON.stringify(field.save())));
      for (const before of past.reverse()) {
        field = field.undo();
        expect([field.view(), before.field.view()]).toEqual([before.view, before.view]);
      }
      expect(field.undo()).toBe(field);
      const safe = cells.positions().filter((position) => cells.get(position).content !== "false-flag");
      for (const position of safe) field = field.reveal(position).game;
      expect([field.status, tally(field.view()).hidden]).toEqual(["won", 4]);
    }),
  );
});

test("nothing that goes in or comes out can change a field", () => {
  const [opening, position] = [at(0, 0), at(9, 9)];
  const { game, changed } = Field.create({ difficulty: "hard", seed: 1, opening }).mark(position);
  const state = () => JSON.stringify([game, game.undo(), game.save()]);
  const before = state();
  opening.row = position.row = changed[0].row = game.moves()[0].position.row = game.save().opening.row = 5;
  game.view().cells[9][9].marked = false;
  expect(state()).toBe(before);
});

test("two fields that look alike leave the same traces", () => {
  const [one, other] = [".F.T.", ".FT.."].map((row) => Field.fromLayout([row]).reveal(at(0, 0)));
  expect(traces(one.game)).toEqual(traces(other.game));
  expect(traces(one)).toEqual(traces(other));
  expect(traces(Field.create({ seed: 1 }))).toEqual(traces(Field.create({ seed: 2 })));
  expect(JSON.stringify(one.game)).toBe(JSON.stringify(one.game.view()));
});

test("a field works inside a Proxy", () => {
  const { game } = reactive(reactive(example()).reveal(reactive(at(0, 0))));
  expect([shown(game), shown(game.undo()), game.save()]).toEqual([
    shown(opened()),
    shown(example()),
    opened().save(),
  ]);
});

test("tally counts what a view shows", () => {
  const field = play(example(), ["mark", 0, 0], ["mark", 0, 1], ["reveal", 3, 1], ["reveal", 2, 1]);
  expect(tally(field.view())).toEqual({ hidden: 14, marks: 2, trueFound: 1, falseFound: 1 });
});

test("the result of a huge spread behaves like any other", () => {
  const move = Field.create({ rows: 101, columns: 100, falseFlags: 0, trueFlags: 0 }).reveal({
    row: 0,
    column: 0,
  });
  expect([move.ok, move.changed.length, move.game.status]).toEqual([true, 10_100, "won"]);
  move.changed = [];
  expect(move.changed).toEqual([]);
});

import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Field, formatView, LEVELS, tally } from "../src/index.ts";

const classic = (...rows) => Field.fromLayout(rows, { classic: true });
const shown = (field) => formatView(field.view()).split("\n").slice(1);

test.each([
  ["beginner", 9, 9, 10],
  ["intermediate", 16, 16, 40],
  ["expert", 16, 30, 99],
])("M1: %s is %i by %i with %i mines", (level, rows, columns, mines) => {
  const field = Field.create({ level, seed: 1 });
  expect(LEVELS[level]).toEqual({ rows, columns, mines });
  expect(field.view()).toMatchObject({ rows, columns, falseFlags: mines, trueFlags: 0, classic: true });
  expect(field.reveal(at(0, 0)).game.save().layout.join("").replaceAll(".", "")).toBe("F".repeat(mines));
});

test("M1: any other size and count may be chosen", () => {
  for (const [rows, columns, mines] of [
    [1, 1, 0],
    [1, 50, 49],
    [30, 20, 599],
    [3, 1000, 0],
  ]) {
    const field = Field.create({ rows, columns, mines });
    expect([field.status, field.reveal(at(0, 0)).game.status]).toEqual(["playing", "won"]);
  }
});

test("M4: a clue is one number, and a spread leaves a flag standing", () => {
  const flagged = classic("....", "....", "...*").mark(at(0, 0)).game;
  const { game, changed } = flagged.reveal(at(2, 0));
  expect([shown(game), changed.length]).toEqual([["! 0 0 0", "0 0 1 1", "0 0 1 ."], 10]);
  expect([game.status, game.undo().view()]).toEqual(["playing", flagged.view()]);
  expect(Field.load(game.save()).view()).toEqual(game.view());
  expect(game.mark(at(0, 0)).game.chord(at(0, 1)).game.status).toBe("won");
  expect(shown(classic("....*").mark(at(0, 1)).game.reveal(at(0, 0)).game)).toEqual(["0 ! . . ."]);
});

test("M5: revealing every safe cell wins, and flags alone never do", () => {
  const field = classic("*.F.");
  const flagged = field.mark(at(0, 0)).game.mark(at(0, 2)).game;
  expect([flagged.status, tally(flagged.view()).marks]).toEqual(["playing", 2]);
  expect(field.reveal(at(0, 1)).game.reveal(at(0, 3)).game.status).toBe("won");
});

test("M6: a lost game exposes the mines, the one that was hit, and each wrong flag", () => {
  const { game } = classic("*.**").mark(at(0, 0)).game.mark(at(0, 1)).game.reveal(at(0, 2));
  expect([game.status, shown(game)]).toEqual(["lost", ["! ! @ ."]]);
  expect(game.solution().toArray()[0]).toMatchObject([
    { content: "false-flag", marked: true, revealed: false },
    { content: "empty", marked: true },
    { content: "false-flag", revealed: true },
    { content: "false-flag", marked: false, revealed: false },
  ]);
});

test("other fields are not classic", () => {
  const fields = [["F."], [".F"]].map((rows) => Field.fromLayout(rows));
  for (const field of [...fields, Field.create({ falseFlags: 9, trueFlags: 0 })]) {
    expect(["classic" in field.view(), field.save().version]).toEqual([false, 1]);
  }
});

test.each([
  [{ rows: 9, columns: 9, mines: 81 }, "cannot-fit", /Too many mines: 81 .* 9 by 9.* most is 80/],
  [{ mines: -1 }, "invalid-option", /mines .* not -1/],
  [{ rows: 1001, mines: 1 }, "limit-exceeded", /1000/],
  [{ level: "toString" }, "invalid-option", /beginner, intermediate or expert/],
  [{ level: "expert", rows: 5 }, "invalid-option", /rows must be left out beside a level/],
  [{ level: "expert", mines: 5 }, "invalid-option", /mines must be left out/],
  [{ level: "expert", difficulty: "hard" }, "invalid-option", /difficulty must be left out/],
  [{ mines: 5, trueFlags: 1 }, "invalid-option", /trueFlags must be left out/],
  [{ mines: 5, firstClick: "lucky" }, "invalid-option", /any, safe, opening or no-guess/],
  [{ rows: 101, mines: 5, firstClick: "no-guess" }, "limit-exceeded", /no-guess board, rows .* 100/],
  [{ mines: 98, firstClick: "no-guess" }, "too-crowded", /needs a guess/],
  [{ mines: 5, firstClick: "no-guess", grade: "overlap" }, "invalid-option", /createNoGuess/],
  [{ mines: 5, firstClick: "any", opening: at(0, 0) }, "invalid-option", /where there is an opening/],
  [{ firstClick: "safe" }, "invalid-option", /without a level or mines/],
])("bad options are refused with their cause (%#)", (options, code, message) => {
  expectError(() => Field.create(options), code, message);
});

test("a bad classic layout is refused with its cause", () => {
  expectError(() => classic("*T."), "invalid-layout", /"\*", not "T"/);
  expectError(() => classic("**"), "invalid-layout", /without a mine/);
  expectError(() => Field.fromLayout(["*."]), "invalid-layout", /not "\*"/);
  expectError(() => Field.fromLayout(["F."], { classic: "yes" }), "invalid-option", /classic/);
});

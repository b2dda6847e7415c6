import { Field, measure } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Match, readFile } from "../../src/index.ts";

const create = (options) => Match.create({ game: "minesweeper", seed: 1, ...options });
const played = (match, ...moves) =>
  moves.reduce((now, [kind, row, column]) => now.play(kind, at(row, column)).game, match);

test("M1: a level sets the size and the mines, and follows from them", () => {
  const expert = create({ level: "expert" });
  expect(expert.settings).toEqual({
    level: "expert",
    rows: 16,
    columns: 30,
    mines: 99,
    "first-click": "safe",
    grade: "any",
    neighbours: "square",
    wrap: "false",
  });
  expect(played(expert, ["reveal", 3, 3]).view()).toEqual(
    Field.create({ level: "expert", seed: 1 }).reveal(at(3, 3)).game.view(),
  );
  const dense = expert.another({ mines: "130" });
  expect([create().options(), expert.options(), dense.options()]).toEqual([
    {},
    { level: "expert" },
    { rows: 16, columns: 30, mines: 130 },
  ]);
  expect([
    dense.summary(),
    dense.another({ mines: 99 }).summary(),
    dense.another({ level: "beginner" }).settings.rows,
  ]).toEqual(["16 × 30 with 130 mines", "expert", 9]);
  expectError(
    () => create({ level: "expert", rows: 9 }),
    "invalid-option",
    /^With level expert, rows is 16 and cannot be "9"/,
  );
  expectError(() => create({ mines: 81 }), "cannot-fit", /81 mines/);
});

test.each(["any", "safe", "opening", "no-guess"])(
  "a save keeps the first click %s, before it and after",
  (firstClick) => {
    const flagged = played(create({ level: "intermediate", "first-click": firstClick }), ["mark", 9, 9]);
    const [before, after] = [flagged, played(flagged, ["reveal", 0, 0])].map((match) =>
      readFile(JSON.stringify(match.save())),
    );
    expect([before.settings, after.settings]).toEqual([flagged.settings, flagged.settings]);
    expect(played(before, ["reveal", 0, 0]).save()).toEqual(after.seek(0).redo().redo().save());
    expect([before.measures(), after.measures().threeBV > 0]).toEqual([undefined, true]);
  },
);

test("M6: a loss shows the mines, the one that was hit and each wrong flag, with the measures", () => {
  const field = Field.fromLayout(["***.."], { classic: true });
  const lost = played(Match.load(field.save()), ["mark", 0, 1], ["mark", 0, 3], ["reveal", 0, 0]);
  expect(lost.tiles()[0].map(({ spoken }) => spoken)).toEqual([
    "the mine that was hit",
    "mine, right flag",
    "mine, not revealed",
    "no mine, wrong flag",
    "hidden",
  ]);
  expect([lost.narration(), lost.solution().cells[0].join("")]).toEqual([
    "Row 1, column 1 is a mine.",
    "@**x.",
  ]);
  expect(lost.counters().slice(0, 2)).toEqual([
    { label: "Mines left", value: "1" },
    { label: "3BV", value: `0 of ${measure(field).threeBV}` },
  ]);
  expect(lost.undo().counters()).toHaveLength(1);
  expectError(
    () => Match.load(field.save(), { game: "truefalse" }),
    "foreign-save",
    /of Minesweeper, not of True/,
  );
});

test("M2: the first hint has no risk, unless the first click has no protection", () => {
  const risks = ["safe", "opening", "no-guess", "any"].map(
    (firstClick) => create({ "first-click": firstClick }).hint().risk,
  );
  expect(risks).toEqual([0, 0, 0, expect.closeTo(10 / 81)]);
});

test.each([
  { "first-click": "safe" },
  { "first-click": "opening" },
  { "first-click": "no-guess" },
  { grade: "overlap" },
])("first-cell deals the board of that first click, for good: %j", (rule) => {
  const clicked = played(create({ level: "expert", ...rule }), ["reveal", 7, 14]);
  expect(clicked.linkOptions()).toEqual({ ...clicked.options(), "first-cell": [8, 15] });
  const linked = create({ level: "expert", ...rule, "first-cell": "8,15" });
  expect([linked.view(), linked.solution()]).toEqual([clicked.view(), clicked.solution()]);
  expect([linked.played, linked.undo()]).toEqual([0, linked]);
  expect(Match.load(linked.save()).linkOptions()).toEqual(clicked.linkOptions());
  expect(linked.another().settings).toEqual(clicked.settings);
});

test("a link has no first cell before the first click, or where that click does not move the mines", () => {
  const clicked = played(create(), ["reveal", 4, 4]);
  for (const match of [create(), clicked.undo(), played(create({ "first-click": "any" }), ["reveal", 4, 4])])
    expect(match.linkOptions()).toEqual(match.options());
});

test("first-cell is checked", () => {
  for (const cell of ["4", "0,1", "1,2,3", "B7", 4, [1.5, 2], ["1,2"]])
    expectError(() => create({ "first-cell": cell }), "invalid-option", /a row and a column counted from 1/);
  expectError(() => create({ "first-cell": "10,1" }), "invalid-option", /from 1,1 to 9,9, not "10,1"/);
  expectError(() => create({ "first-cell": "1,1", "first-click": "any" }), "invalid-option", /unprotected/);
  expect(create({ "first-cell": "" }).settings).toEqual(create().settings);
});

test("a given layout says that its first click is unprotected, and the board after it is protected", () => {
  const opened = readFile("03 02 00 01 02 00");
  expect([opened.settings["first-click"], played(opened, ["reveal", 0, 2]).status]).toEqual(["any", "lost"]);
  expect(opened.summary()).toBe("2 × 3 with 1 mine, unprotected first click");
  expect(opened.another().view().firstClick).toBe("safe");
  expect(create({ "first-click": "any" }).another().settings["first-click"]).toBe("any");
});

test("the odds on a no-guess board are called a share of the layouts", () => {
  const titleOf = (options) => create({ "first-cell": "5,5", ...options }).odds()[0].title;
  expect([titleOf(), titleOf({ "first-click": "no-guess" })]).toEqual([
    "Chance of a mine",
    "Share of the possible layouts with a mine",
  ]);
});

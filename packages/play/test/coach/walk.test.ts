import { Field } from "@digfield/truefalse";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { GAMES, Match, Table } from "../../src/index.ts";

const cellsWith = (table, test) =>
  table
    .tiles()
    .flatMap((tiles, row) => tiles.flatMap((tile, column) => (test(tile) ? [at(row, column)] : [])));
const sorted = (cells) => cells.toSorted((a, b) => a.row - b.row || a.column - b.column);

/** A position whose hint takes several steps. */
function tangled() {
  let match = Match.create({ difficulty: "hard", start: "no-guess", seed: 3 });
  while (match.hint().steps.length < 3) match = match.play("reveal", match.hint().position).game;
  return match;
}

test("why goes through a hint, ringing each step's clues and showing all that is found so far", () => {
  const match = tangled();
  const { steps, text, position } = match.hint();
  let table = Table.of(match).hint();
  const found = new Set();
  for (const [index, { clues, finds, text }] of steps.entries()) {
    table = table.why();
    for (const find of finds) found.add(JSON.stringify(find.position));
    expect([table.walk, table.message]).toEqual([
      { at: index + 1, steps: steps.length },
      `Step ${index + 1} of ${steps.length}. ${text}`,
    ]);
    expect(cellsWith(table, ({ light }) => light === "proof")).toEqual(sorted(clues));
    expect(cellsWith(table, ({ finding }) => finding?.fresh)).toEqual(
      sorted(finds.map((find) => find.position)),
    );
    expect(cellsWith(table, ({ finding }) => finding)).toHaveLength(found.size);
  }
  expect(table.tiles()[position.row][position.column].spoken).toMatch(/now known to (be safe|hold treasure)/);
  expect([table.why().message, table.why(-steps.length).message]).toEqual([
    `${table.message} There is no later step.`,
    text,
  ]);
  expect([table.dismiss().tiles(), table.play("reveal", position).walk]).toEqual([match.tiles(), undefined]);
  expect(Table.of(match).why().message).toBe("Ask for a hint first.");
});

test("a nudge rings the first clues, and never the answer", () => {
  const match = tangled();
  const nudged = Table.of(match).nudge();
  expect(cellsWith(nudged, ({ light, finding }) => light || finding)).toEqual(
    sorted(match.hint().steps[0].clues),
  );
  expect(nudged.message).toMatch(/^Look at row .* It takes \d+ steps/);
});

test.each(GAMES)(
  "with nothing to prove, a nudge in $title gives a square that holds the hint",
  ({ name }) => {
    const match = Match.create({ game: name, seed: 1 });
    const area = cellsWith(Table.of(match).nudge(), ({ light }) => light === "area");
    expect([area.length, area]).toEqual([9, expect.arrayContaining([match.hint().position])]);
  },
);

test("a solution opens the board as it goes, whatever the marks, and leaves the game as it was", () => {
  const start = Match.create({ game: "minesweeper", mines: 20, "first-click": "no-guess", seed: 1 }).play(
    "reveal",
    at(4, 4),
  ).game;
  const match = start.play("mark", start.hint().position).game;
  const { steps } = match.solve();
  let table = Table.of(match).solve();
  expect(table.message).toMatch(/^Proof alone wins from here/);
  for (const { clues } of steps) {
    table = table.step(1);
    for (const { row, column } of clues) expect(table.tiles()[row][column].look).toBe("number");
  }
  expect(cellsWith(table, ({ open, finding }) => open || finding?.holds === "safe").length).toBeGreaterThan(
    55,
  );
  expect([table.mode, table.play("reveal", at(0, 0)).match, table.dismiss().shown]).toEqual([
    "solution",
    match,
    match,
  ]);
  expect(Table.of(Match.create({ game: "bonedig" })).solve().message).toMatch(/no worked solution/);
});

test("a review jumps between the moves that mattered, and rings a lost chord's culprits", () => {
  const moves = [
    ["reveal", 0, 2],
    ["mark", 1, 2],
    ["mark", 1, 2],
    ["mark", 1, 1],
    ["chord", 0, 2],
  ];
  const table = moves
    .reduce(
      (now, [kind, row, column]) => now.play(kind, at(row, column)),
      Table.of(Match.load(Field.fromLayout([".F...", "....F"]).save())),
    )
    .review();
  expect([table.moments, table.jump(-1).shown.played, table.jump(-1).jump(1).shown.played]).toEqual([
    [0, 3, 4],
    3,
    4,
  ]);
  expect([table.jump(1).message, cellsWith(table, ({ light }) => light === "culprit")]).toEqual([
    expect.stringMatching(/^No later move mattered\. Move 5 of 5\./),
    [at(1, 1)],
  ]);
  // The mine that was hit was also the best guess.
  expect(cellsWith(table, ({ light }) => light === "target")).toEqual([at(0, 1)]);
});

describe.each([
  ["truefalse", "start", { difficulty: "hard" }],
  ["minesweeper", "first-click", { level: "intermediate" }],
])("a grade in %s", (game, start, board) => {
  test("deals a no-guess board of that grade, until the start is changed", () => {
    const match = Match.create({ game, ...board, grade: "overlap", seed: 1 });
    expect([match.settings[start], match.play("reveal", at(5, 5)).game.solve().grade]).toEqual([
      "no-guess",
      "overlap",
    ]);
    expect(Match.load(match.save(), match.options()).settings).toEqual(match.settings);
    expect(match.another({ [start]: "safe" }).settings.grade).toBe("any");
    expectError(
      () => Match.create({ game, grade: "overlap", [start]: "safe" }),
      "invalid-option",
      /^With grade overlap, [a-z-]+ is no-guess and cannot be "safe"/,
    );
  });
});

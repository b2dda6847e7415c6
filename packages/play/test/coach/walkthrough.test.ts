import { Grid } from "@digfield/grid";
import { Field } from "@digfield/truefalse";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { GAMES, Match, readFile, Table } from "../../src/index.ts";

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

test("why goes through a hint, highlighting each step's clues and showing all that is found so far", () => {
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

/** The position after following so many hints. */
function afterHints(options, count) {
  let match = Match.create(options);
  for (let move = 0; move < count; move++) match = match.play("reveal", match.hint().position).game;
  return match;
}

const isSupposed = ({ finding }) => finding?.holds.startsWith("supposed-");

test("why goes through a chain a link at a time, and what was supposed goes once it is refuted", () => {
  const match = afterHints({ difficulty: "medium", start: "no-guess", grade: "suppose", seed: "g0" }, 7);
  const { steps, position } = match.hint();
  const { substeps, text } = steps[6];
  let table = Table.of(match).hint().why(6);
  const known = cellsWith(table, ({ finding }) => finding?.holds === "danger");
  expect([steps.length, substeps.length, table.walk.steps]).toEqual([7, 12, 19]);
  const supposed = new Map();
  for (const [index, { clues, finds, text }] of substeps.entries()) {
    table = table.why();
    for (const find of finds) supposed.set(JSON.stringify(find.position), find.position);
    expect(table.message).toBe(`Step 7 of 7, part ${index + 1} of 12. ${text}`);
    expect(cellsWith(table, ({ light }) => light === "proof")).toEqual(clues);
    expect(cellsWith(table, ({ light }) => light === "supposed")).toEqual([position]);
    expect(cellsWith(table, isSupposed)).toEqual(sorted([...supposed.values()]));
    expect(cellsWith(table, ({ finding }) => finding?.holds === "danger")).toEqual(known);
    for (const { finding, spoken } of table.tiles().flat().filter(isSupposed))
      expect([finding.text.at(-1), spoken]).toEqual([
        "?",
        expect.stringMatching(/, (now )?(assumed to|would) /),
      ]);
  }
  table = table.why();
  expect([table.message, cellsWith(table, isSupposed)]).toEqual([`Step 7 of 7, conclusion. ${text}`, []]);
  expect(table.tiles()[position.row][position.column].spoken).toMatch(/now known to be safe/);
});

test("a refuted case is dropped while the supposition around it stays, and a group is highlighted while it is counted", () => {
  const match = readFile("mines: 11\n.3....\n.....1\n...4.1\n......\n4.....\n2.....");
  const { steps } = match.hint();
  const { substeps } = steps.at(-1);
  const last = Table.of(match).hint().why(1000);
  const tableAt = (index) => last.why(index - substeps.length);
  const [opened, closed] = ["suppose-group", "group"].map((type) =>
    substeps.findIndex(({ reason }) => reason.type === type),
  );
  expect(cellsWith(tableAt(opened), ({ light }) => light === "group")).toEqual(substeps[opened].reason.cells);
  expect(cellsWith(tableAt(closed - 1), isSupposed).length).toBeGreaterThan(
    cellsWith(tableAt(opened), isSupposed).length,
  );
  expect(cellsWith(tableAt(closed), isSupposed)).toEqual(cellsWith(tableAt(opened), isSupposed));
  expect(cellsWith(tableAt(closed), isSupposed)).toContainEqual(substeps[0].reason.position);
});

test("a count that a wrong mark puts at odds with the counter says so, and highlights the mark", () => {
  const match = afterHints({ difficulty: "hard", start: "safe", seed: "z5" }, 37).play("mark", at(0, 0)).game;
  const table = Table.of(match).hint().why(9);
  expect(table.message).toMatch(/so 4 are left\..* Your mark in row 1, column 1 is wrong/);
  expect(cellsWith(table, ({ light }) => light === "culprit")).toEqual([at(0, 0)]);
  // A solution trusts no mark, so it shows none.
  expect(cellsWith(Table.of(match).solve().why(), ({ mark }) => mark)).toEqual([]);
});

/** The covered cells that a nudge points at, or that touch a clue that it rings, but for any that the odds rule out of a guess. */
function choicesIn(match, hint) {
  const tiles = Grid.from(Table.of(match).nudge(hint).tiles());
  const [{ chances, wanted }] = match.odds();
  const covered = tiles
    .positions()
    .filter((cell) => !tiles.get(cell).open && !tiles.get(cell).mark)
    .filter(({ row, column }) => hint.risk === 0 || chances[row][column] !== (wanted ? 0 : 1));
  const isLit = (cell) =>
    tiles.get(cell).light === "area" ||
    tiles.neighbours(cell).some((next) => tiles.get(next).light === "proof");
  return {
    covered,
    pointed: tiles.positions().some((cell) => tiles.get(cell).light) ? covered.filter(isLit) : covered,
  };
}

test("a nudge's area grows until it holds more than the answer", () => {
  const match = afterHints({ difficulty: "medium", start: "safe", seed: "z9" }, 19);
  const { pointed } = choicesIn(match, match.hint());
  expect([pointed.length > 1, pointed]).toEqual([true, expect.arrayContaining([match.hint().position])]);
  const lone = readFile("false-flags: 1\ntrue-flags: 1\n0/1 . . . . .");
  expect(Table.of(lone).nudge().message).toBe("Look in the area from row 1, column 1 to row 1, column 3.");
});

test.each(GAMES)(
  "every nudge in $title leaves a choice, if the board has one",
  { tags: ["slow"] },
  ({ name }) => {
    for (let seed = 0; seed < 4; seed++) {
      let match = Match.create({ game: name, seed, ...(name === "truefalse" && { difficulty: "medium" }) });
      for (let hint = match.hint(); hint; hint = match.hint()) {
        const { covered, pointed } = choicesIn(match, hint);
        const isAnswer = pointed.every(
          ({ row, column }) => row === hint.position.row && column === hint.position.column,
        );
        expect(isAnswer && covered.length > 1, `seed ${seed}, move ${match.played}`).toBe(false);
        match = match.play("reveal", hint.position).game;
      }
    }
  },
);

test("a nudge highlights the first clues, and never the answer", () => {
  const match = tangled();
  const nudged = Table.of(match).nudge();
  expect(cellsWith(nudged, ({ light, finding }) => light || finding)).toEqual(
    sorted(match.hint().steps[0].clues),
  );
  expect(nudged.message).toMatch(/^Look at row .* It takes \d+ steps/);
});

test.each(GAMES)(
  "with nothing to prove, a nudge in $title points to a square that holds the hint",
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
  const match = start.play("mark", start.hint().position).game.withHelp("solution");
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

test("a review jumps between the key moves, and highlights a lost chord's culprits", () => {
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

import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { reactive } from "../../../tooling/test/secrecy.ts";
import { read } from "../../src/formats/index.ts";
import { centre, Field } from "../../src/index.ts";
import { analyze, review, sample } from "../../src/solver/index.ts";

const play = (rows, ...moves) =>
  moves.reduce((game, [kind, row, column]) => game[kind](at(row, column)).game, Field.fromLayout(rows));
const EXAMPLE = ["....", "....", ".F..", ".T.."];

test("a proven false-flag was avoidable, and the review names a safe cell", () => {
  const { moves, summary } = review(
    reactive(play(EXAMPLE, ["reveal", 0, 0], ["mark", 3, 0], ["reveal", 3, 1], ["reveal", 2, 1])),
  );
  expect(moves).toMatchObject([
    { verdict: "forced-guess", risk: expect.closeTo(1 / 16, 12), safeCell: null },
    { verdict: "mark", risk: 0 },
    { verdict: "safe", risk: 0, safeCell: null },
    { verdict: "false-flag", risk: 1, safeCell: at(2, 0), exact: true },
  ]);
  expect(summary).toBe(
    "That was avoidable. Row 3, column 2 was a proven false-flag. Row 3, column 1 was proven safe. Lost on move 4, after 1 forced guess. Luck played a part: the chance of surviving it was 94%.",
  );
});

test("a loss is bad luck only if no cell was safe", () => {
  expect(review(play(["F..F."], ["reveal", 0, 0])).summary).toBe(
    "Bad luck. Row 1, column 1 was a guess, with a risk of 40%. No cell could be proven safe, and no guess was clearly better. Lost on move 1, with no earlier guesses.",
  );
  expect(review(play(["F..."], ["reveal", 0, 1], ["reveal", 0, 0])).moves[1]).toMatchObject({
    verdict: "needless-guess",
    risk: 0.5,
    safeCell: at(0, 3),
  });
});

test("a chord is judged by all the cells that it reveals", () => {
  const rows = ["..F", "F..", "..."];
  const chord = (...marks) => review(play(rows, ["reveal", 0, 0], ...marks, ["chord", 0, 0])).moves.at(-1);
  expect(chord(["mark", 1, 0])).toMatchObject({
    kind: "chord",
    verdict: "forced-guess",
    risk: expect.closeTo(2 / 3, 12),
  });
  expect(review(play(EXAMPLE, ["reveal", 0, 0], ["mark", 2, 1], ["chord", 2, 2])).moves[2].verdict).toBe(
    "safe",
  );
  expect(review(play(EXAMPLE, ["reveal", 0, 0], ["mark", 2, 0], ["chord", 1, 0])).moves[2].verdict).toBe(
    "false-flag",
  );
});

test("each risk is that of the position before the move", () => {
  for (let seed = 0; seed < 10; seed++) {
    let field = Field.create({ difficulty: "hard", seed, opening: at(5, 5) });
    const cells = field.solution();
    const risks = [];
    for (const position of cells.positions()) {
      const risk = analyze(field.view()).falseFlag[position.row][position.column];
      const move = field[cells.get(position).content === "false-flag" ? "mark" : "reveal"](position);
      if (move.ok) risks.push(risk);
      field = move.game;
    }
    const judged = review(field);
    expect(judged.moves.map(({ risk }) => risk)).toEqual(risks);
    expect(judged.summary).toMatch(/^Won after \d+ moves/);
    expect(JSON.parse(JSON.stringify(judged))).toStrictEqual(judged);
  }
});

test("it takes a Field", () => {
  expect(review(Field.create())).toEqual({
    status: "playing",
    guesses: { forced: 0, needless: 0, risky: 0, unjudged: 0 },
    moves: [],
    luck: 1,
    summary: "Still playing after 0 moves, with no guesses.",
  });
  expectError(() => review(Field.create().view()), "invalid-option", /a Field/);
});

test("a wrong mark that a chord's spread clears is no part of the chord's risk", () => {
  const game = play(["F....", "....."], ["reveal", 0, 1], ["mark", 1, 2], ["chord", 0, 1]);
  expect([game.view().cells[1][2].kind, review(game).moves[2].risk]).toEqual([
    "empty",
    expect.closeTo(0.8, 12),
  ]);
});

test("a protected first reveal is no guess, and a classic game is reviewed in its own words", () => {
  const reviewed = (firstClick) => {
    const field = Field.create({ level: "beginner", seed: 1, firstClick });
    return review(field.mark({ row: 0, column: 0 }).game.reveal({ row: 4, column: 4 }).game).moves;
  };
  expect(reviewed("safe")).toMatchObject([
    { text: expect.stringMatching(/^A flag was placed on row 1/) },
    { verdict: "safe", risk: 0, text: "Row 5, column 5 was the first reveal, which is always safe." },
  ]);
  expect(reviewed("any")[1]).toMatchObject({ verdict: "forced-guess", risk: expect.closeTo(10 / 81) });
});

test("a guess that was far riskier than another was avoidable", () => {
  const game = play(["FFF...", "F.F...", "FF....", ".....F"], ["reveal", 1, 1], ["reveal", 0, 0]);
  const { moves, summary } = review(game);
  expect(moves[1]).toMatchObject({ verdict: "forced-guess", safeCell: null, risk: expect.closeTo(7 / 8) });
  expect(moves[1].better).toEqual({ position: at(0, 4), risk: expect.closeTo(1 / 15) });
  expect(summary).toMatch(/^That was avoidable\..* 88%\. Row 1, column 5 had a risk of 7%\./);
});

test("a click at 97% is no bad luck, and the cell at 3% is named", () => {
  const start = Field.create({ difficulty: "medium", seed: "617", opening: centre({}) });
  const [move] = review(start.reveal(at(3, 4)).game).moves;
  expect(move.better).toEqual({ position: at(6, 3), risk: analyze(start.view()).falseFlag[6][3] });
  expect(move.text).toBe(
    "That was avoidable. Row 4, column 5 was a guess, with a risk of 97%. Row 7, column 4 had a risk of 3%.",
  );
});

test("a 50/50 that nothing could resolve is not blamed, though safe cells were left", () => {
  const ending = (row) =>
    review(play(["F....F..", "........"], ["reveal", 0, 2], ["reveal", 1, 5], ["reveal", row, 0]));
  expect(ending(1).moves[2]).toMatchObject({
    verdict: "needless-guess",
    safeCell: at(0, 6),
    better: null,
    text: "Row 2, column 1 was a guess, with a risk of 50%. That was a 50/50, and no other move could have resolved it.",
  });
  expect(ending(0).summary).toMatch(/^Bad luck\..* after 2 forced guesses\./);
});

test("a lost chord names the wrong mark and the cell that it hit", () => {
  const { moves } = review(play(EXAMPLE, ["reveal", 0, 0], ["mark", 2, 0], ["chord", 1, 0]));
  expect(moves.map(({ culprits }) => culprits)).toEqual([[], [], [at(2, 0), at(2, 1)]]);
  expect(moves[2].text).toContain(
    "The mark at row 3, column 1 was wrong, so it hit the false-flag at row 3, column 2.",
  );
  // Here the chord's own spread clears the mark.
  const cleared = play(["F....", "....."], ["reveal", 0, 1], ["mark", 1, 2], ["chord", 0, 1]);
  expect(review(cleared).moves[2].culprits).toEqual([at(1, 2), at(0, 0)]);
});

test("each move's own text has its blame, and the summary has the whole game", () => {
  const game = play(["F...F.."], ["reveal", 0, 1], ["reveal", 0, 2], ["reveal", 0, 0]);
  const { moves, summary, luck } = review(game);
  const earlier = review(play(["F...."], ["reveal", 0, 1], ["reveal", 0, 2]));
  expect(earlier.moves[1].text).toBe(
    "Row 1, column 3 was a guess, with a risk of 50%. That was avoidable: row 1, column 4 was proven safe.",
  );
  expect([earlier.summary, earlier.luck]).toEqual([
    "Won after 2 moves, with 1 forced guess and 1 needless guess. Luck played a part: the chance of surviving them all was 40%.",
    expect.closeTo(0.4),
  ]);
  expect(moves[2].text).toMatch(/^That was avoidable\./);
  expect(summary).toContain(
    `${moves[2].text} Lost on move 3, after 1 forced guess and 1 needlessly risky guess.`,
  );
  expect(luck).toBeCloseTo((5 / 7) * (1 / 2));
});

test("a mark is placed or removed, rightly or wrongly", () => {
  const marks = [
    ["mark", 2, 1],
    ["mark", 2, 1],
    ["mark", 2, 0],
    ["mark", 2, 0],
  ];
  expect(
    review(play(EXAMPLE, ["reveal", 0, 0], ...marks))
      .moves.map(({ text }) => text)
      .slice(1),
  ).toEqual([
    "A mark was placed on row 3, column 2. That was right: the cell was a proven false-flag.",
    "A mark was removed from row 3, column 2. That was wrong: the cell was a proven false-flag.",
    "A mark was placed on row 3, column 1. That was wrong: the cell was proven safe.",
    "A mark was removed from row 3, column 1. That was right: the cell was proven safe.",
  ]);
});

test("a review tells what lies under a guessed mark only once the game is over", () => {
  const marked = (rows) => play(rows, ["mark", 0, 0]);
  expect(review(marked(["F..F"]))).toEqual(review(marked([".FF."])));
  expect(review(marked(["F..F"]).reveal(at(0, 3)).game).moves[0].text).toBe(
    "A flag was placed on row 1, column 1. That cell had a risk of 50%, and the move turned out to be right.",
  );
});

test.each([
  ["a board with open cells", () => read("5x2x2\n?2H10\nH2?10").game],
  ["a game ID with its first click", () => read("9x9:4,4,004000007c00010022080").game],
  ["a sample", () => sample(play(EXAMPLE, ["reveal", 0, 0], ["reveal", 3, 0]).view(), { seed: 1 })[0]],
])("the moves that came with %s are not judged, unless the player makes others", (_, open) => {
  const game = Field.load(open().save());
  const { moves, summary, luck } = review(game);
  expect(moves.length).toBeGreaterThan(0);
  for (const { text } of moves) expect(text).toMatch(/part of the starting position/);
  expect([luck, summary]).toEqual([1, expect.stringMatching(/with no guesses\.$/)]);
  const start = moves.reduce((now) => now.undo(), game);
  const mine = game
    .solution()
    .positions()
    .find((cell) => game.solution().get(cell).content === "false-flag");
  expect(review(start.reveal(mine).game).moves[0].verdict).toBe("forced-guess");
});

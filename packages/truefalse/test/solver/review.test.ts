import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { reactive } from "../../../tooling/test/secrecy.ts";
import { Field } from "../../src/index.ts";
import { analyze, review } from "../../src/solver/index.ts";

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
    "That was avoidable. Row 3, column 2 was a proven false-flag. Row 3, column 1 was proven safe.",
  );
});

test("a loss is bad luck only if no cell was safe", () => {
  expect(review(play(["F..F."], ["reveal", 0, 0])).summary).toBe(
    "Bad luck. Row 1, column 1 was a guess, at a risk of 40%. No cell could be proven safe.",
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
    expect(JSON.parse(JSON.stringify(judged))).toEqual(judged);
  }
});

test("it takes a Field", () => {
  expect(review(Field.create())).toEqual({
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
    { text: expect.stringMatching(/^The flag on row 1/) },
    { verdict: "safe", risk: 0, text: "Row 5, column 5 was the first reveal, which is always safe." },
  ]);
  expect(reviewed("any")[1]).toMatchObject({ verdict: "forced-guess", risk: expect.closeTo(10 / 81) });
});

import { describe, expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Batch } from "../../src/batch/index.ts";
import { Field } from "../../src/index.ts";
import { analyze, autoplay, createNoGuess, hint, review, sample, solve } from "../../src/solver/index.ts";

const fresh = (firstClick, seed = 1) =>
  firstClick === "no-guess"
    ? createNoGuess({ level: "intermediate", seed })
    : Field.create({ level: "intermediate", firstClick, seed });

describe.each([
  ["safe", at(0, 0)],
  ["opening", at(3, 3)],
  ["no-guess", at(3, 3)],
])("M2, M3: a first click that is %s", (firstClick, best) => {
  const field = fresh(firstClick).mark(at(9, 9)).game;

  test("is in the view until it is made, and again after an undo", () => {
    const { game } = field.reveal(at(5, 5));
    const views = [field, game, game.undo(), Field.load(game.undo().save())].map((one) => one.view());
    expect(views.map((view) => view.firstClick)).toEqual([firstClick, undefined, firstClick, firstClick]);
  });

  test("has no risk in any cell", () => {
    const { exact, falseFlag } = analyze(field.view());
    expect([exact, new Set(falseFlag.flat()), falseFlag.flat().length]).toEqual([true, new Set([0]), 256]);
  });

  test("is made in the same cell by hint, solve and autoplay", () => {
    expect(hint(field.view())).toMatchObject({ position: best, risk: 0, exact: true });
    expect(solve(field).steps[0].finds).toEqual([{ position: best, can: ["empty"] }]);
    expect(autoplay(field).moves()[1]).toEqual({ kind: "reveal", position: best });
  });

  test("is no guess in a review, and nor is a flag before it judged", () => {
    const { moves, luck } = review(field.reveal(at(5, 5)).game);
    expect([luck, ...moves.map(({ risk }) => risk)]).toEqual([1, 0, 0]);
    expect(moves[0].text).toBe("A flag was placed on row 10, column 10. The mines had not been placed yet.");
  });

  test("is protected in each sample too", () => {
    const games = sample(field.view(), { count: 40, seed: 1 });
    for (const game of games) expect(game.view()).toEqual(field.view());
    const opened = games.map((game) => game.reveal(at(5, 5)).game);
    expect(opened.filter(({ status }) => status === "lost")).toEqual([]);
    expect(new Set(opened.map((game) => game.save().layout.join())).size).toBe(40);
  });
});

test("an unprotected first click has its risk", () => {
  for (const field of [fresh("any"), Field.fromLayout(["*...", "...."], { classic: true })]) {
    const view = field.view();
    expect(view).not.toHaveProperty("firstClick");
    expect(hint(view).risk).toBeCloseTo(view.falseFlags / (view.rows * view.columns));
  }
});

test("protection ends with the first open cell, and needs a classic board with room", () => {
  const view = Field.create({ rows: 1, columns: 3, mines: 1 }).view();
  const cells = [view.cells[0].with(1, { kind: "empty", falseNearby: 1, trueNearby: 0 })];
  expect(analyze({ ...view, cells }).falseFlag).toEqual([[0.5, null, 0.5]]);
  expectError(() => analyze({ ...view, falseFlags: 3 }), "impossible-board");
  expectError(() => analyze({ ...view, firstClick: "any" }), "invalid-view", /firstClick/);
  expectError(() => analyze({ ...view, classic: undefined }), "invalid-view", /classic/);
});

test("a no-guess board is solved before its first click, and after an undo from the cell that dealt it", () => {
  const field = createNoGuess({ level: "intermediate", grade: "overlap", seed: 1 });
  expect(solve(field)).toMatchObject({ won: true, grade: "overlap" });
  const { game } = field.reveal(at(15, 15));
  const [first, ...rest] = solve(game.undo()).steps;
  expect([first.finds[0].position, rest]).toEqual([at(15, 15), solve(game).steps]);
});

test("a batch has no risk before a protected first click, and its game knows that the click was safe", () => {
  const batch = new Batch({ level: "beginner", games: 2, seed: 1 });
  expect(new Set(batch.odds())).toEqual(new Set([0]));
  batch.step([40, 40]);
  expect(review(batch.game(1)).moves).toMatchObject([{ verdict: "safe" }]);
  expect(new Batch({ level: "beginner", firstClick: "any", games: 1 }).odds()[0]).toBeCloseTo(10 / 81);
});

describe.each([
  ["Minesweeper", () => createNoGuess({ level: "intermediate", seed: 2 }).reveal(at(8, 8)).game],
  ["True/False", () => createNoGuess({ difficulty: "hard", seed: 2 })],
  ["graded True/False", () => createNoGuess({ difficulty: "hard", grade: "overlap", seed: 2 })],
])("a no-guess board of %s", (_, deal) => {
  test("says so for the whole game, and after a save", () => {
    const won = autoplay(deal());
    expect([deal(), won, Field.load(won.save())].map((game) => game.view().noGuess)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("has a review that gives shares of the layouts, and claims no luck", () => {
    const field = deal();
    const { falseFlag } = analyze(field.view());
    const { layout } = field.save();
    const [guess] = falseFlag.flatMap((risks, row) =>
      risks.flatMap((risk, column) => (risk > 0 && layout[row][column] !== "F" ? [at(row, column)] : [])),
    );
    const { moves, summary, luck } = review(field.reveal(guess).game);
    expect(moves.at(-1).text).toMatch(/was a guess, with a [a-z-]+ in \d+% of the layouts that fit/);
    expect([luck, summary]).toEqual([1, expect.stringMatching(/with 1 needless guess\.$/)]);
  });
});

test("loading a save never starts the search for a no-guess board", () => {
  const save = {
    ...createNoGuess({ rows: 100, columns: 100, mines: 2500, seed: 1 }).save(),
    grade: "cases",
    moves: [{ kind: "reveal", position: at(50, 50) }],
  };
  expectError(() => Field.load(save), "invalid-save", /lacks the layout/);
});

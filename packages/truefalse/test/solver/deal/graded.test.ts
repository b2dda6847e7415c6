import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { at, expectError } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { createNoGuess, load, solve, TECHNIQUES } from "../../../src/solver/index.ts";

const reloaded = (field) => load(JSON.parse(JSON.stringify(field.save())));
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/graded/${name}.json`, import.meta.url), "utf8"));

test.each(TECHNIQUES)("a True/False board of grade %s is solved at that grade", (grade) => {
  for (const board of [{ difficulty: "hard" }, { rows: 8, columns: 12, falseFlags: 18, trueFlags: 3 }]) {
    const field = createNoGuess({ ...board, grade, seed: 1 });
    expect(solve(field)).toMatchObject({ won: true, grade });
    expect(field.solution().toJSON()).toEqual(reloaded(field).solution().toJSON());
  }
});

function expectEachLevelHas(grade) {
  const reveals = { beginner: at(4, 4), intermediate: at(0, 0), expert: at(15, 7) };
  for (const [level, first] of Object.entries(reveals)) {
    const { game } = createNoGuess({ level, grade, seed: 2 }).reveal(first);
    expect(solve(game)).toMatchObject({ won: true, grade });
    expect(game.solution().get(first).falseNearby).toBe(0);
  }
}

test.each(TECHNIQUES.filter((grade) => grade !== "cases"))(
  "each level has grade %s, wherever the first reveal is",
  (grade) => expectEachLevelHas(grade),
);

test("each level has the rare grade, cases", { tags: ["slow"] }, () => expectEachLevelHas("cases"));

test("the default board has grade suppose, though few layouts do", { tags: ["slow"] }, () => {
  expect(solve(createNoGuess({ grade: "suppose", seed: 5 })).grade).toBe("suppose");
});

test("a grade outlasts a save before the deal, and an undo after it", () => {
  const waiting = reloaded(createNoGuess({ level: "beginner", grade: "suppose", seed: 2 }));
  expect(waiting.save()).toEqual(fixture("save-v2-graded"));
  const dealt = reloaded(waiting.reveal(at(4, 4)).game);
  const again = reloaded(dealt.undo()).reveal(at(0, 8)).game;
  expect([dealt, again].map((game) => solve(game).grade)).toEqual(["suppose", "suppose"]);
  expect(again.save()).toEqual(waiting.reveal(at(0, 8)).game.save());
});

test("Field.load opens a graded save that is dealt, and names the solver's load where it must deal", () => {
  const advice = /load from "@digfield\/truefalse\/solver"/;
  expectError(() => Field.load(fixture("save-v2-graded")), "foreign-save", advice);
  const save = fixture("save-v2-graded-dealt");
  const undone = Field.load(save).undo();
  for (const back of [undone, Field.load(undone.save())]) {
    expect(back.reveal(at(4, 4)).game.save()).toEqual(save);
    expectError(() => back.reveal(at(0, 8)), "foreign-save", advice);
  }
  expect(load(fixture("save-v2-graded")).reveal(at(4, 4)).game.save()).toEqual(save);
});

test("a save's grade is checked", () => {
  const save = fixture("save-v2-graded");
  expectError(() => Field.load({ ...save, grade: "hard" }), "invalid-save", /grade/);
  expectError(() => Field.load({ ...save, firstClick: "safe" }), "invalid-save", /where there is a grade/);
});

test.each([
  [{ rows: 4, columns: 4, grade: "cases" }, /4 by 4 with 1 false-flag and 1 true-flag .* cases/],
  [{ rows: 3, columns: 3, mines: 1, grade: "suppose" }, /3 by 3 with 1 mine .* suppose/],
  [{ rows: 50, columns: 50, mines: 0, grade: "overlap" }, /0 mines .* overlap/],
])("%j is refused before any reveal", (options, message) => {
  expectError(() => createNoGuess({ ...options, seed: 1 }), "too-crowded", message);
});

test("a grade is a technique, and only createNoGuess takes one", () => {
  for (const grade of ["guess", "", null])
    expectError(() => createNoGuess({ grade }), "invalid-option", /grade.*one-clue/);
  expectError(() => createNoGuess({ grades: "cases" }), "invalid-option", /no option "grades".*, grade\./);
  expectError(() => Field.create({ grade: "cases" }), "invalid-option", /createNoGuess/);
});

test("seeds keep their boards", () => {
  const pinned = fixture("seeds");
  expect(pinned).toHaveLength(10);
  for (const { options, layout } of pinned) expect(createNoGuess(options).save().layout).toEqual(layout);
});

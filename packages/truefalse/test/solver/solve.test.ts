import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { Field } from "../../src/index.ts";
import { analyze, solve, TECHNIQUES } from "../../src/solver/index.ts";
import { expectFollows, oneClueWorks, played } from "./proof/plain-steps.ts";

const small = (seed) =>
  Field.create({ rows: 5, columns: 6, falseFlags: 7, trueFlags: seed % 2 ? 3 : 0, seed, opening: at(0, 0) });

test("each step follows and finds something new, and play stops only at a win or a guess", () => {
  const used = new Set();
  for (let seed = 0; seed < 150; seed++) {
    let field = small(seed);
    const { steps, won, grade } = solve(field);
    const known = new Map();
    for (const step of steps) {
      if (step.technique !== "one-clue") expect(oneClueWorks(field.view(), known)).toBe(false);
      expectFollows(field.view(), known, step);
      field = played(field, step);
      used.add(step.technique);
    }
    expect(field.status).toBe(won ? "won" : "playing");
    expect(analyze(field.view()).falseFlag.flat()).not.toContain(0);
    const hardest = Math.max(0, ...steps.map(({ technique }) => TECHNIQUES.indexOf(technique)));
    expect(grade).toBe(won ? TECHNIQUES[hardest] : "guess");
  }
  expect(used).toEqual(new Set(TECHNIQUES));
});

test("a board has the same grade however it is turned", { tags: ["slow"] }, () => {
  for (let seed = 0; seed < 300; seed++) {
    const { layout } = small(seed).save();
    const turned = [...layout[0]].map((_, column) => layout.map((row) => row.at(-1 - column)).join(""));
    expect(solve(Field.fromLayout(turned).reveal(at(5, 0)).game).grade).toBe(solve(small(seed)).grade);
  }
});

test("marks change nothing", () => {
  const field = small(3);
  expect(solve(field.mark(at(4, 5)).game.mark(at(3, 3)).game)).toEqual(solve(field));
});

test("a game that is over, or not begun, has no steps", () => {
  const field = Field.fromLayout(["F..."]);
  expect([field.reveal(at(0, 3)).game, field.reveal(at(0, 0)).game, field].map(solve)).toEqual([
    { steps: [], won: true, grade: "one-clue" },
    { steps: [], won: false, grade: "guess" },
    { steps: [], won: false, grade: "guess" },
  ]);
  const unprotected = Field.create({ level: "beginner", firstClick: "any" });
  expect(solve(unprotected)).toEqual({ steps: [], won: false, grade: "guess" });
  expect(() => solve(field.view())).toThrow(/must be a Field/);
});

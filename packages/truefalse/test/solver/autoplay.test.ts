import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { autoplay, createNoGuess, Field, hint } from "../../src/solver/index.ts";

function byHints(field) {
  while (field.status === "playing") field = field.reveal(hint(field.view()).position).game;
  return field;
}

/** A field that shows its views and its first-click rule, takes moves, and has nothing else. */
function blind(field) {
  const through = (kind) => (position) => {
    const move = field[kind](position);
    return { ...move, game: blind(move.game) };
  };
  const save = () => ({ firstClick: field.save().firstClick });
  return { status: field.status, view: () => field.view(), reveal: through("reveal"), save };
}

const kinds = (field) => field.view().cells.map((row) => row.map(({ kind }) => kind));

test.each([
  [{ rows: 8, columns: 8, mines: 13, firstClick: "any" }, 30],
  [{ rows: 6, columns: 6, difficulty: "hard" }, 30],
  [{ level: "expert", opening: at(3, 3) }, 3],
])("ends as hints do on %j, with nothing but views", (options, games) => {
  const endings = Array.from({ length: games }, (_, seed) => {
    const field = Field.create({ ...options, seed });
    const end = autoplay(blind(field));
    expect(end.view()).toEqual(byHints(field).view());
    return end.status;
  });
  if (games > 3) expect(new Set(endings)).toEqual(new Set(["won", "lost"]));
});

test.each([{ level: "beginner" }, { rows: 6, columns: 6, difficulty: "medium" }])(
  "marks, right or wrong, change nothing on %j",
  (options) => {
    for (let seed = 0; seed < 10; seed++) {
      const field = Field.create({ ...options, seed });
      let marked = field;
      for (let cell = 0; cell < 36; cell += 2) marked = marked.mark(at(Math.floor(cell / 6), cell % 6)).game;
      expect(kinds(autoplay(marked))).toEqual(kinds(autoplay(field)));
    }
  },
);

test.each([
  [{ level: "expert", firstClick: "safe" }, at(0, 0)],
  [{ level: "expert", firstClick: "opening" }, at(3, 3)],
  [{ rows: 2, columns: 12, mines: 3, firstClick: "opening" }, at(1, 3)],
])("starts %j at %j", (options, position) => {
  expect(autoplay(Field.create({ ...options, seed: 1 })).moves()[0]).toEqual({ kind: "reveal", position });
});

test("wins a no-guess field that is yet to be dealt", () => {
  const end = autoplay(createNoGuess({ level: "beginner", seed: 1 }));
  expect([end.status, end.moves()[0].position]).toEqual(["won", at(2, 2)]);
});

test("returns a finished game unchanged", () => {
  for (const column of [0, 1]) {
    const { game } = Field.fromLayout(["F."]).reveal(at(0, column));
    expect(autoplay(game)).toBe(game);
  }
});

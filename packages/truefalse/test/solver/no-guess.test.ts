import { expect, test } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { Field } from "../../src/index.ts";
import { createNoGuess, hint, review } from "../../src/solver/index.ts";
import { cellsOf, plainOdds } from "./plain.ts";

function expectWonWithoutRisk(options) {
  for (let seed = 0; seed < 6; seed++) {
    let field = createNoGuess({ ...options, seed });
    for (let advice = hint(field.view()); advice?.risk === 0; advice = hint(field.view()))
      field = field.reveal(advice.position).game;
    expect(field.status).toBe("won");
  }
}

test.each([{ difficulty: "hard" }, { rows: 4, columns: 9, difficulty: "hard" }])(
  "%j is won by cells of risk 0 alone",
  (options) => expectWonWithoutRisk(options),
);

test("a board of expert's size is won by cells of risk 0 alone", { tags: ["slow"] }, () =>
  expectWonWithoutRisk({ rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 }),
);

test("it samples uniformly from exactly the boards that plain enumeration can win", () => {
  const options = { rows: 3, columns: 4, falseFlags: 2, trueFlags: 1, opening: at(0, 0) };
  const winnable = (field) => {
    const { falseFlag } = plainOdds(field.view());
    const safe = cellsOf(field.view()).find(({ row, column }) => falseFlag[row][column] === 0);
    return safe ? winnable(field.reveal(safe).game) : field.status === "won";
  };
  const all = countDraws(3000, (seed) =>
    Field.create({ ...options, seed })
      .save()
      .layout.join(),
  );
  const base = Field.create(options).save();
  const fair = [...all.keys()].filter((layout) =>
    winnable(Field.load({ ...base, layout: layout.split(",") })),
  );
  expect([all.size, fair.length < all.size]).toEqual([28 * 6, true]);
  const drawn = countDraws(5000, (seed) =>
    createNoGuess({ ...options, seed })
      .save()
      .layout.join(),
  );
  expect([...drawn.keys()].sort()).toEqual(fair.sort());
  expectEven(drawn, fair.length);
});

test("it is a field like any other, which opens at the centre and keeps its seed", () => {
  const field = createNoGuess({ rows: 5, columns: 8, difficulty: "hard", seed: 7 });
  expect(field).toBeInstanceOf(Field);
  expect(field.save()).toMatchObject({ seed: "7", difficulty: "hard", opening: at(2, 4), moves: [] });
  const unseeded = createNoGuess({ difficulty: "hard" }).save();
  expect(createNoGuess({ difficulty: "hard", seed: unseeded.seed }).save()).toEqual(unseeded);
});

test("where no such board turns up, that is an error, never an ordinary board", { tags: ["slow"] }, () => {
  expectError(
    () => createNoGuess({ falseFlags: 70, trueFlags: 0, seed: 1 }),
    "too-crowded",
    /needs no guess/,
  );
});

test("invalid options are refused", () => {
  expectError(() => createNoGuess({ rows: 101, falseFlags: 1, trueFlags: 0 }), "limit-exceeded", /100/);
  expectError(() => createNoGuess({ opening: at(10, 0) }), "invalid-option", /opening/);
  expectError(() => createNoGuess(null), "invalid-option");
});

test.each([at(0, 0), at(4, 4), at(8, 3)])(
  "M3: a no-guess game starts from any first reveal (%o)",
  (first) => {
    const options = { rows: 9, columns: 9, mines: 20, seed: "fair" };
    const start = Field.load(createNoGuess(options).save());
    let { game } = start.reveal(first);
    expect(createNoGuess({ ...options, opening: first }).view()).toEqual(game.view());
    while (game.status === "playing") game = game.reveal(hint(game.view()).position).game;
    expect([game.status, game.save().firstClick]).toEqual(["won", "no-guess"]);
    expect(review(game).summary).toMatch(/with no guesses/);
  },
);

test("a classic request that is hopeless from every cell is refused at once", () => {
  expectError(
    () => createNoGuess({ rows: 9, columns: 9, mines: 78 }),
    "too-crowded",
    /78 mines needs a guess/,
  );
  expectError(() => createNoGuess({ rows: 9, columns: 9, mines: 81 }), "cannot-fit", /Too many mines/);
  expectError(() => createNoGuess({ rows: 101, mines: 1 }), "limit-exceeded", /100/);
});

test.each([{ level: "expert" }, { rows: 9, columns: 9, mines: 30 }])(
  "Field.create deals the same no-guess boards of %j as createNoGuess",
  (board) => {
    const first = { row: 2, column: 7 };
    for (const start of [{ seed: 1 }, { seed: 2, opening: { row: 0, column: 0 } }]) {
      const fields = [
        Field.create({ ...board, ...start, firstClick: "no-guess" }),
        createNoGuess({ ...board, ...start }),
      ];
      const [own, solvers] = fields.map((field) => field.reveal(first).game.save());
      expect(own).toEqual(solvers);
    }
  },
);

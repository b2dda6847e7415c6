import { Random } from "@digfield/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { Batch, Field } from "../../src/batch/index.ts";
import { analyze } from "../../src/solver/index.ts";

const SEEN = { hidden: -1, "false-flag": -2, "true-flag": -3 };
const STATUS = { playing: 0, won: 1, lost: -1 };
const seenOf = (field) =>
  field
    .view()
    .cells.flat()
    .map((cell) => SEEN[cell.kind] ?? cell.falseNearby + 9 * cell.trueNearby);
const partOf = ({ rows, columns }, array, game) => [
  ...array.subarray(game * rows * columns, (game + 1) * rows * columns),
];
const safeOpen = (field) => seenOf(field).filter((seen) => seen >= 0 || seen === -3).length;
const layoutOf = (batch, game) => batch.game(game).save().layout.join("");
const rulesOf = (field) => ({ ...field.view(), cells: undefined, status: undefined });

const anyOptions = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }), fc.nat(), fc.nat(), fc.nat())
  .chain(([rows, columns, a, b, c]) => {
    const cells = rows * columns;
    const mines = a % (b % 2 ? cells : Math.ceil(cells / 5));
    const flags = { rows, columns, falseFlags: mines, trueFlags: b % Math.min(cells - mines, 9) };
    const opening = at(c % rows, b % columns);
    return fc.constantFrom(
      flags,
      { ...flags, opening },
      { rows, columns, mines, opening },
      ...["any", "safe", "opening"].map((firstClick) => ({ rows, columns, mines, firstClick })),
      { difficulty: "hard", opening },
      { level: "beginner" },
    );
  });

test("a batch plays exactly as fields do", () => {
  const ends = new Set();
  const property = fc.property(anyOptions, fc.nat(), (options, seed) => {
    const batch = new Batch({ ...options, games: 2, seed });
    const random = new Random(seed);
    const fields = [batch.game(0), batch.game(1)];
    for (let step = 0; step < 25; step++) {
      // The second game mostly keeps off the false-flags, so that it gets to win.
      const actions = fields.map((_, game) => {
        const letters = [...layoutOf(batch, game)];
        const seen = seenOf(fields[game]);
        const safe = [...letters.keys()].filter((cell) => letters[cell] !== "F" && seen[cell] === -1);
        return game && safe.length ? safe[random.below(safe.length)] : random.below(letters.length);
      });
      batch.step(actions);
      for (const [game, before] of fields.entries()) {
        const stands = batch.game(game);
        const position = at(Math.floor(actions[game] / batch.columns), actions[game] % batch.columns);
        const isOver = before.status !== "playing";
        // The first reveal may be what laid the mines.
        const laid = before.moves().length === 0 ? stands.undo() : before;
        fields[game] = isOver ? stands : laid.reveal(position).game;
        expect(partOf(batch, batch.observations, game)).toEqual(seenOf(fields[game]));
        expect(batch.status[game]).toBe(STATUS[fields[game].status]);
        expect(batch.rewards[game]).toBe(isOver ? 0 : safeOpen(fields[game]) - safeOpen(before));
        expect(stands.save()).toEqual(fields[game].save());
        if (isOver) expect([stands.moves(), rulesOf(stands)]).toEqual([[], rulesOf(Field.create(options))]);
        ends.add(stands.status);
      }
    }
  });
  fc.assert(property, { numRuns: 80 });
  expect(ends.size).toBe(3);
});

test.each([
  [{ mines: 2, firstClick: "any" }, 28],
  [{ mines: 2, firstClick: "safe" }, 21],
  [{ mines: 2, firstClick: "opening" }, 6],
  [{ mines: 5, firstClick: "opening" }, 21],
  [{ mines: 2, opening: at(0, 0) }, 6],
  [{ falseFlags: 1, trueFlags: 1 }, 56],
  [{ falseFlags: 1, trueFlags: 1, opening: at(0, 0) }, 12],
])("%j deals the layouts that a field does, uniformly", (rules, layouts) => {
  const options = { rows: 2, columns: 4, ...rules };
  const batch = new Batch({ ...options, games: 1500, seed: "even" });
  if (!options.opening) batch.step(new Int32Array(batch.games));
  const counts = countDraws(batch.games, (game) => layoutOf(batch, game));
  expectEven(counts, layouts);
  const dealt = (seed) => Field.create({ ...options, seed }).reveal(at(0, 0)).game;
  const theirs = countDraws(800, (seed) => dealt(seed).save().layout.join(""));
  expect([...counts.keys()].sort()).toEqual([...theirs.keys()].sort());
});

test("a seed fixes each deal of each game, whatever the other games do", () => {
  const dealsOf = (games, seed) => {
    const batch = new Batch({ difficulty: "hard", games, seed });
    const random = new Random(games);
    const deals = new Set();
    while (deals.size < 4) {
      deals.add(layoutOf(batch, 1));
      batch.step(Array.from({ length: games }, () => random.below(100)));
    }
    return [...deals];
  };
  expect(dealsOf(2, 7)).toEqual(dealsOf(5, "7"));
  expect(dealsOf(2, 8)).not.toEqual(dealsOf(2, 7));
  expect(dealsOf(2, undefined)).not.toEqual(dealsOf(2, undefined));
  expect(
    layoutOf(new Batch({ rows: 4, columns: 4, difficulty: "hard", games: 1, seed: 1 }), 0),
  ).toMatchInlineSnapshot(`".F...T..F..F...."`);
});

test.each([{ level: "beginner" }, { difficulty: "hard" }])("the odds of %j are the solver's", (options) => {
  const batch = new Batch({ ...options, games: 8, seed: "odds" });
  for (const action of [0, 40, 8, 72, 80, 20]) {
    const odds = batch.odds();
    for (let game = 0; game < batch.games; game++) {
      const { falseFlag } = analyze(batch.game(game).view());
      expect(partOf(batch, odds, game)).toEqual(
        falseFlag.flat().map((chance) => Math.fround(chance ?? Number.NaN)),
      );
    }
    batch.step(new Uint8Array(batch.games).fill(action));
  }
});

test("a bad action or a wrong length changes no game", () => {
  const [batch, twin] = [1, 2].map(() => new Batch({ level: "beginner", games: 2, seed: 1 }));
  for (const action of [-1, 81, 1.5, Number.NaN, 2 ** 32, "3", 3n, null, undefined])
    expectError(() => batch.step([4, action]), "invalid-option", /^actions\[1\] must be .* 0 to 80/);
  expectError(() => batch.step([4]), "invalid-option", /must be 2, one for each game, not 1/);
  expectError(() => batch.step("12"), "invalid-option", /an array/);
  expect(batch).toEqual(twin);
  for (const each of [batch, twin]) each.step([7, 8]);
  expect(batch).toEqual(twin);
});

test("a finished game's action is ignored, whatever it is", () => {
  const batch = new Batch({ rows: 2, columns: 2, mines: 0, games: 1 });
  batch.step([0]);
  expect([batch.status[0], batch.rewards[0]]).toEqual([1, 4]);
  batch.step([-1]);
  expect([batch.status[0], batch.rewards[0], ...batch.observations]).toEqual([0, 0, -1, -1, -1, -1]);
});

test("wrong options and indexes are refused by name", () => {
  expectError(() => new Batch({ level: "expert" }), "invalid-option", /^games must be/);
  expectError(() => new Batch({ level: "expert", games: 200_000 }), "limit-exceeded", /1 to 104166/);
  expectError(() => new Batch({ mines: 100, games: 1 }), "cannot-fit");
  expectError(() => new Batch({ games: 2 }).game(2), "invalid-option", /^index .* 0 to 1/);
});

test("a batch refuses no-guess boards", () => {
  const options = { games: 1, level: "beginner", firstClick: "no-guess" };
  expect(() => new Batch(options)).toThrow(/firstClick .* in a batch/);
});

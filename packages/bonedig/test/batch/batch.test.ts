import { Random } from "@digfield/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../../tooling/test/expect.ts";
import { Batch } from "../../src/batch/index.ts";
import { FLEETS, Yard } from "../../src/index.ts";
import { positionsOf } from "../../src/line.ts";
import { analyze } from "../../src/solver/index.ts";

function seenOf(yard) {
  const { cells, sunk = [] } = yard.view();
  const seen = cells.map((row) => row.map((cell) => ({ undug: -1, empty: 0, bone: 1 })[cell]));
  for (const { row, column } of sunk.flatMap(positionsOf)) seen[row][column] = 2;
  return seen.flat();
}
const partOf = ({ rows }, array, game) => [...array.subarray(game * rows ** 2, (game + 1) * rows ** 2)];
const layoutOf = (yard) => JSON.stringify(yard.save().layout);

const anyOptions = fc.record({
  size: fc.integer({ min: 5, max: 6 }),
  lines: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
  touching: fc.boolean(),
  announce: fc.boolean(),
  seed: fc.nat(),
});

test("a batch plays exactly as yards do", () => {
  let wins = 0;
  const property = fc.property(anyOptions, (options) => {
    const batch = new Batch({ ...options, games: 2 });
    const random = new Random(options.seed);
    const yards = [batch.game(0), batch.game(1)];
    for (let step = 0; step < 80; step++) {
      const actions = [random.below(options.size ** 2), step % options.size ** 2];
      batch.step(actions);
      for (const [game, before] of yards.entries()) {
        const isOver = before.status === "won";
        const position = at(Math.floor(actions[game] / batch.columns), actions[game] % batch.columns);
        yards[game] = isOver ? batch.game(game) : before.dig(position).game;
        expect(partOf(batch, batch.observations, game)).toEqual(seenOf(yards[game]));
        expect(batch.status[game]).toBe(yards[game].status === "won" ? 1 : 0);
        expect(batch.rewards[game]).toBe(isOver ? 0 : before.view().bonesLeft - yards[game].view().bonesLeft);
        expect(batch.game(game).save()).toEqual(yards[game].save());
        if (isOver) expect(yards[game].view()).toEqual(Yard.create(options).view());
        wins += batch.status[game];
      }
    }
  });
  fc.assert(property, { numRuns: 15 });
  expect(wins).toBeGreaterThan(15);
});

test.each([true, false])("layouts are equally likely where touching is %s", (touching) => {
  const options = { size: 3, lines: [1, 2], touching };
  const batch = new Batch({ ...options, games: 2500, seed: "even" });
  const counts = countDraws(batch.games, (game) => layoutOf(batch.game(game)));
  expectEven(counts, analyze(Yard.create(options).view()).layouts);
});

test.each([
  ["the Russian fleet", FLEETS.russian],
  ["a yard too crowded for rejection sampling", { size: 8, lines: new Array(16).fill(4) }],
])("%s is dealt", (_, options) => {
  const batch = new Batch({ ...options, games: 1, seed: 1 });
  expect(batch.game(0).view()).toEqual(Yard.create(options).view());
});

test("a seed fixes each deal of each game", () => {
  const dealt = (games, seed) => layoutOf(new Batch({ size: 4, lines: [2, 3], games, seed }).game(1));
  expect(dealt(2, 7)).toBe(dealt(5, "7"));
  expect(dealt(2, 8)).not.toBe(dealt(2, 7));
  expect(dealt(2, 7)).toMatchInlineSnapshot(`"[".AA.","....","....",".BBB"]"`);
});

test.each([true, false])("the odds are the solver's where announce is %s", (announce) => {
  const batch = new Batch({ size: 4, lines: [2, 3], announce, games: 3, seed: "odds" });
  for (let step = 0; step < 20; step++) {
    const odds = batch.odds();
    for (let game = 0; game < batch.games; game++) {
      const { bone } = analyze(batch.game(game).view());
      expect(partOf(batch, odds, game)).toEqual(
        bone.flat().map((chance) => Math.fround(chance ?? Number.NaN)),
      );
    }
    batch.step(new Uint8Array(batch.games).fill(step % 16));
  }
});

test("hard custom yards share one work limit, and past it still get close estimates", {
  tags: ["slow"],
}, () => {
  const batch = new Batch({ lines: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], games: 12, seed: 1 });
  for (const cell of [0, 27, 54, 17, 44]) batch.step(new Uint8Array(batch.games).fill(cell));
  const odds = batch.odds();
  const gapOf = (game) => {
    const chances = analyze(batch.game(game).view()).bone.flat();
    const gaps = partOf(batch, odds, game).map((chance, cell) =>
      Math.abs(chance - Math.fround(chances[cell])),
    );
    return Math.max(...gaps.filter((_, cell) => chances[cell] !== null));
  };
  expect(gapOf(0)).toBe(0);
  expect(gapOf(11)).toBeGreaterThan(0);
  expect(gapOf(11)).toBeLessThan(0.05);
});

test("wrong options and actions are refused, and change no game", () => {
  expectError(() => new Batch({ size: 3, games: 1 }), "cannot-fit");
  const batch = new Batch({ games: 2 });
  expectError(() => batch.step([0, 100]), "invalid-option", /^actions\[1\]/);
  expect(new Set(batch.observations)).toEqual(new Set([-1]));
});

test("deals that are too slow for so many games are refused, and a few keep the boards of their seed", {
  tags: ["slow"],
}, () => {
  const crowded = { ...FLEETS.russian, size: 8, seed: 1 };
  expectError(
    () => new Batch({ ...crowded, games: 1024 }),
    "limit-exceeded",
    /sea is too crowded to deal 1024/,
  );
  const batch = new Batch({ ...crowded, games: 2 });
  expect([0, 1].map((game) => batch.game(game).save().layout.join(" "))).toEqual([
    "..E.B..A I.E.B..A ....B..A C.H....A C...G... C.D....J ..D..... ......FF",
    "B.H...FF B....... B..I..J. ........ A.DD..E. A.....E. A.G..... A...CCC.",
  ]);
});

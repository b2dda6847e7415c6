import { Random } from "@digfield/grid";
import { describe, expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { createBatch } from "../src/index.ts";
import saved from "./fixtures/save-v1-batch.json";

const SMALL = [
  { game: "minesweeper", rows: 3, columns: 4, mines: 3 },
  { game: "truefalse", rows: 4, columns: 4, difficulty: "hard", start: "safe" },
  { game: "bonedig", size: 3, lines: [2] },
  { game: "battleship", size: 3, lines: [2, 1], "no-touch": true },
];

/** Makes seeded random moves, the same in every game, and returns what one game showed after each. */
function play(batch, game, steps = 60) {
  const random = new Random("moves");
  const cells = batch.rows * batch.columns;
  return Array.from({ length: steps }, () => {
    batch.step(new Array(batch.games).fill(random.below(cells)));
    return [batch.status[game], ...batch.observations.subarray(game * cells, (game + 1) * cells)];
  });
}

describe.each(SMALL)("$game", (options) => {
  const batchOf = (seed, games = 3) => createBatch({ ...options, seed }, games);

  test("a game that is reset with a seed plays that seed's boards, and the others go on", () => {
    const [batch, control] = [batchOf("a"), batchOf("a")];
    for (const each of [batch, control]) play(each, 0, 5);
    batch.reset(2, "b");
    expect(play(batch, 2)).toEqual(play(batchOf("b", 1), 0));
    play(control, 0);
    expect(play(batch, 1)).toEqual(play(control, 1));
  });

  test("a game that is reset with no seed gets its next board", () => {
    const [batch, control] = [batchOf("a", 1), batchOf("a", 1)];
    batch.reset(0);
    for (let cell = 0; control.status[0] === 0; cell++) control.step([cell]);
    control.step([0]);
    expect(play(batch, 0)).toEqual(play(control, 0));
  });

  test("a loaded batch goes on as the saved one does", () => {
    const [batch, loaded] = [batchOf("a"), batchOf("other")];
    batch.reset(1, 7);
    play(batch, 0, 33);
    loaded.load(JSON.parse(JSON.stringify(batch.save())));
    expect([loaded.observations, loaded.status]).toEqual([batch.observations, batch.status]);
    for (const game of [0, 1]) expect(play(loaded, game)).toEqual(play(batch, game));
  });
});

test("a save of version 1 opens", () => {
  const batch = createBatch(SMALL[0], 2);
  batch.load(saved);
  expect([batch.save(), batch.observations.join(" ")]).toEqual([
    saved,
    "0 1 -1 -1 0 1 -1 -1 0 1 -1 -2 -1 -1 -1 -1 -1 3 2 -1 -1 -1 -1 -1",
  ]);
});

test.each([
  [{ options: "2 of 3x4, flags 4/0, first click safe" }, "foreign-save", /other options/],
  [{ version: 2 }, "newer-save", /version 2/],
  [{ deals: [1] }, "invalid-save", /length of deals/],
  [{ moves: [[], [12]] }, "invalid-save", /moves\[1\]/],
  [{ seeds: [null, 5] }, "invalid-save", /seeds\[1\]/],
])("a save with %j is refused, and changes no game", (change, code, message) => {
  const batch = createBatch(SMALL[0], 2);
  const before = batch.save();
  expectError(() => batch.load({ ...saved, ...change }), code, message);
  expect(batch.save()).toEqual(before);
});

import { readFileSync } from "node:fs";
import { accept, refuse } from "@digfield/grid";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import {
  createBatch,
  defineGame,
  formatFile,
  GAMES,
  Match,
  readSave,
  respond,
  resultOf,
  Table,
} from "../../src/index.ts";
import { de } from "../../src/locales/index.ts";
import { LIGHTS, winningPress } from "./lights.ts";

const lights = defineGame(LIGHTS);
const start = Match.create({ game: lights, seed: "moon" });
const drawn = (match) => match.tiles().map((row) => row.map(({ text }) => text || ".").join(""));
const pressed = (match, ...cells) => cells.reduce((before, cell) => before.play("reveal", cell).game, match);
const winning = (match) => winningPress(match.tiles().map((row) => row.map(({ open }) => open)));
const won = (match) => (match.status === "won" ? match : won(pressed(match, winning(match))));
const withMember = (members, options = {}) =>
  Match.create({ game: defineGame({ ...LIGHTS, ...members }), seed: "moon", ...options });

describe("a name, a title and four functions give", () => {
  test("a board for each seed and setting", () => {
    expect(drawn(Match.create({ game: lights, seed: "moon" }))).toEqual(drawn(start));
    expect(new Set([1, 2, 3, 4].map((seed) => String(drawn(start.another({ seed }))))).size).toBeGreaterThan(
      1,
    );
    const big = start.another({ size: "5" });
    expect([big.tiles().length, big.another().summary(), big.options()]).toEqual([5, "Size 5", { size: 5 }]);
    expectError(
      () => start.another({ size: 8 }),
      "invalid-option",
      /size must be a whole number from 3 to 7/,
    );
  });

  test("moves with their changed cells, refusals, counters and an ending", () => {
    const move = start.play("reveal", at(0, 0));
    expect([move.changed, move.game.narration(), move.game.counters()]).toEqual([
      [at(0, 0), at(0, 1), at(1, 0)],
      "Played row 1, column 1.",
      [{ label: "Moves", value: "1" }],
    ]);
    expect(start.play("reveal", at(3, 0))).toMatchObject({
      reason: "out-of-bounds",
      message: /outside the board/,
    });
    expect(start.play("mark", at(0, 0)).message).toBe("Lights Out has no marks.");
    expect(won(start).ending()).toEqual({ title: "You won", text: "The game took 2 moves.", measures: [] });
    expect(won(start).play("reveal", at(0, 0)).reason).toBe("game-over");
  });

  test("undo, redo, seeking and a retry", () => {
    const later = pressed(start, at(0, 0), at(1, 1), at(2, 2));
    expect(drawn(later.undo())).toEqual(drawn(pressed(start, at(0, 0), at(1, 1))));
    expect([drawn(later.seek(0)), drawn(later.retry())]).toEqual([drawn(start), drawn(start)]);
    expect(drawn(later.seek(0).redo().seek(3))).toEqual(drawn(later));
  });

  test("saves with their times, which no change to the deal can alter", () => {
    const { game: timed } = start
      .another({ size: 4, seed: 1 })
      .play("reveal", at(1, 2), { milliseconds: 40 });
    const redefined = defineGame({ ...LIGHTS, deal: () => [[true]] });
    const loaded = readSave(formatFile(timed, "save"), { game: redefined });
    expect([drawn(loaded), loaded.settings, loaded.recording.times, loaded.save()]).toEqual([
      drawn(timed),
      { size: 4 },
      [40],
      timed.save(),
    ]);
  });

  test("JSON lines, whose view has the tiles and not the state", () => {
    const { match, answer } = respond(start, '{"do":"play","row":0,"column":0}');
    expect(answer).toMatchObject({ ok: true, view: { status: "playing", cells: match.tiles() } });
    expect(Object.keys(JSON.parse(JSON.stringify(match)))).toEqual(["status", "cells"]);
    expect(respond(start, '{"do":"hint"}').answer).toMatchObject({
      ok: false,
      message: "Lights Out has no hints.",
    });
  });

  test("the shared words in German", () => {
    expect(won(start.withMessages(de)).ending().text).toBe("Die Partie hat 2 Züge gedauert.");
  });

  test("no tool or feature that it lacks a member for", () => {
    expect(lights.tools).toEqual(["undo", "new"]);
    const table = Table.of(won(start));
    expect([table.hint(), table.nextOdds(), table.review()].map(({ message }) => message)).toEqual(
      ["hints", "odds", "review"].map((tool) => `Lights Out has no ${tool}.`),
    );
    expect([start.hint(), start.odds(), start.solve(), resultOf(won(start))]).toEqual([
      undefined,
      [],
      undefined,
      undefined,
    ]);
    for (const call of [
      () => start.review(),
      () => start.autoplay(),
      () => start.solution(),
      () => formatFile(start, "text"),
      () => createBatch({ game: lights }, 1),
    ])
      expectError(call, "invalid-option", /^Lights Out has no /);
  });
});

test("a save of version 1 opens whole", () => {
  const saved = JSON.parse(
    readFileSync(new URL("../fixtures/save-v1-own-game.json", import.meta.url), "utf8"),
  );
  const match = Match.load(saved, { game: lights });
  expect([match.save(), drawn(match)]).toEqual([saved, ["###.", ".###", "####", "#.##"]]);
});

test("a save of another game, or a damaged one, is refused by name", () => {
  const saved = pressed(start, at(0, 0)).save();
  const load = (change) => () => Match.load({ ...saved, ...change }, { game: lights });
  expectError(
    () => Match.load(saved),
    "foreign-save",
    /the game "lights", which opens only with that game's definition/,
  );
  expectError(load({ game: "darts" }), "foreign-save", /save of "darts", not of Lights Out/);
  expectError(() => Match.load(Match.create().save(), { game: lights }), "foreign-save");
  expectError(load({ version: 2 }), "newer-save");
  expectError(load({ state: 7 }), "invalid-save", /status threw/);
  expectError(load({ settings: { size: 70 } }), "invalid-save", /size must be/);
  expectError(
    load({ moves: [{ kind: "reveal", position: at(9, 9) }] }),
    "invalid-save",
    /Move 1 cannot be played/,
  );
});

test("a hint, odds and a review each add their tool, and a table uses them", () => {
  const match = withMember({
    layers: [{ name: "lit", label: "Lit odds", of: "a light", wanted: false }],
    hint: (state) => ({ position: winningPress(state), text: "Press this one." }),
    odds: (state) => ({ chances: [state.map((line) => line.map((on) => (on ? null : 0.5)))] }),
    review: (_, turns) => ({
      summary: "Done.",
      moves: turns.map(({ position, before, after }) => ({
        position,
        text: "A press.",
        better:
          winningPress(after) || !after.flat().includes(true) ? null : { position: winningPress(before) },
      })),
    }),
  });
  expect(match.game.tools).toEqual(["undo", "new", "hint", "odds", "review"]);
  const hinted = Table.of(match).nudge().hint();
  expect([hinted.message, hinted.focus, hinted.match.help]).toEqual([
    "Press this one.",
    winning(match),
    ["hint"],
  ]);
  expect(
    Table.of(match)
      .nextOdds()
      .tiles()
      .flat()
      .find(({ open }) => !open).spoken,
  ).toBe("off, lit chance 50%");
  const wrong = [at(0, 0), at(1, 1), at(2, 2)].find((cell) => !winning(pressed(match, cell)));
  const reviewed = Table.of(won(pressed(match, wrong, wrong))).review();
  expect([reviewed.message, reviewed.moments]).toEqual(["Move 1 of 4. A press. Overall: Done.", [0]]);
});

test("play may refuse with a reason, or name the changed cells", () => {
  const match = withMember({
    play: (state, _, { row }) => [undefined, refuse(state, "stuck"), accept(state, [at(1, 1)])][row],
    refusalText: (reason) => `It is ${reason}.`,
  });
  const moves = [0, 1, 2].map((row) => match.play("reveal", at(row, 0)));
  expect(moves.map(({ message, changed }) => message ?? changed)).toEqual([
    "It is not-allowed.",
    "It is stuck.",
    [at(1, 1)],
  ]);
});

test("with a view, the functions that draw and advise do not get the state", () => {
  const match = withMember({
    view: (state) => [state[0]],
    hint: (seen) => ({ position: at(0, 0), text: `${seen.length} row` }),
  });
  expect([match.tiles().length, match.hint().text]).toEqual([1, "1 row"]);
});

test("Digfield's own games are what defineGame returns too", () => {
  for (const game of GAMES)
    expect(Match.create({ game, seed: 1 }).save()).toEqual(Match.create({ game: game.name, seed: 1 }).save());
  expectError(() => Match.create({ game: LIGHTS }), "invalid-option", /a name, or what defineGame returns/);
});

describe("a faulty definition is an error that names the member", () => {
  test.each(["name", "title", "deal", "play", "status", "tiles"])("without %s", (member) => {
    expectError(
      () => defineGame({ ...LIGHTS, [member]: undefined }),
      "invalid-game",
      new RegExp(`lacks ${member}`),
    );
  });

  test.each([
    [{ name: "Lights Out" }, /wrong name/],
    [{ hints: () => undefined }, /member "hints", which no definition has. Did you mean "hint"/],
    [{ engine: "mine" }, /member "engine", which no definition has/],
    [{ hint: "press" }, /wrong hint: it must be a function/],
    [{ odds: () => ({ chances: [] }) }, /lacks layers/],
    [{ settings: [{ name: "size", default: 9, range: { least: 1, most: 5 } }] }, /wrong settings\[0\]/],
    [{ settings: [{ name: "seed", default: 1, range: { least: 1, most: 5 } }] }, /wrong settings\[0\]/],
    [{ moves: [{ kind: "reveal", name: "undo", label: "U", summary: "u" }] }, /wrong moves\[0\]/],
  ])("with %j", (members, message) => expectError(() => withMember(members), "invalid-game", message));

  const fail = () => {
    throw new RangeError("no such light");
  };
  test.each(["deal", "play", "status", "tiles", "counters", "narrate"])("whose %s throws", (member) => {
    const use = () => {
      const { game } = withMember({ [member]: fail }).play("reveal", at(0, 0));
      return [game.counters(), game.narration()];
    };
    expectError(use, "invalid-game", new RegExp(`In the game "lights", ${member} threw: no such light`));
  });

  test.each([
    [{ status: () => "over" }, /status must return "playing", "won" or "lost", not "over"/],
    [{ tiles: () => [["#"]] }, /tiles must return rows of equal length, of tiles/],
    [{ deal: () => ({ lit: new Set() }) }, /deal must return a state of plain JSON/],
    [{ play: (state) => [...state, [Number.NaN]] }, /play must return a state of plain JSON/],
    [{ play: (state) => state.reverse() }, /play threw: Cannot assign to read only/],
  ])("that returns the wrong thing, or changes its state (%#)", (members, message) => {
    expectError(() => withMember(members).play("reveal", at(0, 0)), "invalid-game", message);
  });
});

import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { FLEETS, formatView, Yard } from "../src/index.ts";

const across = (row, column, length) => ({ row, column, length, down: false });
const down = (row, column, length) => ({ row, column, length, down: true });
const play = (yard, ...shots) => shots.reduce((game, shot) => game.dig(shot).game, yard);
const sea = Yard.fromLines([down(1, 0, 2), across(0, 0, 3), down(3, 3, 1)], { size: 4, announce: true });

test("S1: the standard fleet may touch, the Russian one may not, and both lie on 10 by 10", () => {
  const [standard, russian] = [FLEETS.standard, FLEETS.russian].map((fleet) => Yard.create(fleet).view());
  expect(standard).toMatchObject({ size: 10, lines: [5, 4, 3, 3, 2], sunk: [] });
  expect(standard).not.toHaveProperty("touching");
  expect(russian).toMatchObject({
    size: 10,
    lines: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    sunk: [],
    touching: false,
  });
  expect(() => FLEETS.russian.lines.push(1)).toThrow(TypeError);
});

test("S2: the shot that hits a ship's last cell is told that it sank, and shown the ship", () => {
  const hit = play(sea, at(0, 0), at(0, 2), at(1, 0));
  expect(hit.view().sunk).toEqual([]);
  for (const move of [sea.dig(at(0, 0)), hit.dig(at(1, 1)), hit.dig(at(0, 0))])
    expect(move).not.toHaveProperty("sunk");
  const { sunk, game } = hit.dig(at(0, 1));
  expect([sunk, game.view().sunk]).toStrictEqual([across(0, 0, 3), [across(0, 0, 3)]]);
  expect(game.undo().view()).toStrictEqual(hit.view());
});

test("sunk ships are listed in reading order, and one of a single cell never runs down", () => {
  expect(play(sea, at(3, 3), at(1, 0), at(2, 0)).view().sunk).toEqual([down(1, 0, 2), across(3, 3, 1)]);
  for (let seed = 0; seed < 20; seed++) {
    const yard = Yard.create({ size: 2, lines: [1, 1, 1, 1], announce: true, seed });
    expect(yard.dig(at(1, 0)).sunk).toEqual(across(1, 0, 1));
  }
});

test("a game without a rule shows nothing of it, and announcing changes no deal", () => {
  const options = { size: 2, lines: [1, 1, 1, 1], seed: 1 };
  const move = Yard.create({ ...options, touching: true, announce: false }).dig(at(0, 0));
  expect(Object.keys(move)).toEqual(["ok", "game", "changed"]);
  expect(Object.keys(move.game.view())).toEqual(["size", "lines", "status", "digs", "bonesLeft", "cells"]);
  expect(move.game.save().version).toBe(1);
  expect(Yard.create({ seed: 1, announce: true }).save().layout).toEqual(
    Yard.create({ seed: 1 }).save().layout,
  );
});

test("a view reveals nothing of where, or in what order, lines were placed", () => {
  const other = Yard.fromLines([across(0, 0, 1), across(1, 0, 2), down(0, 3, 3)], {
    size: 4,
    announce: true,
  });
  expect(JSON.stringify(other)).toBe(JSON.stringify(sea));
  expect(Yard.load(other.save()).view()).toStrictEqual(sea.view());
});

test.each([
  [[across(1, 0, 3), across(5, 5, 1), down(0, 1, 3)], {}, /^Line 3 \(B1-B3\) crosses line 1 \(A2-C2\)\.$/],
  [[across(0, 0, 2), down(1, 2, 2)], { touching: false }, /^Line 2 \(C2-C3\) touches line 1 \(A1-B1\)/],
  [[across(0, 8, 3)], {}, /Line 1 \(I1-K1\) runs off the yard of 10 by 10/],
  [[down(2, 0, 2)], { size: 3 }, /runs off/],
  [[across(-1, 0, 2)], {}, /row of line 1/],
  [[across(0, 0, 0)], {}, /length of line 1/],
  [[{ ...at(0, 0), length: 2 }], {}, /down of line 1/],
  [[across(0, 0, 2), null], {}, /Line 2 must be/],
  [[], {}, /number of lines/],
  [[across(0, 0, 2)], FLEETS.standard, /lengths 5, 4, 3, 3, 2, not 2/],
])("lines that break the rules are refused by name (%#)", (lines, options, message) => {
  expectError(() => Yard.fromLines(lines, options), "invalid-layout", message);
});

test("a rule is true or false", () => {
  expectError(() => Yard.create({ touching: "no" }), "invalid-option", /touching must be a boolean/);
  expectError(() => Yard.fromLines([across(0, 0, 1)], { announce: 1 }), "invalid-option", /announce/);
});

test.each([
  [{ touching: "no" }, /touching/],
  [{ sunk: 2 }, /sunk must be an array/],
  [{ sunk: [across(3, 3, 2)] }, /runs off/],
  [{ sunk: [across(3, 0, 2)] }, /A4-B4 has a cell that was not hit/],
  [{ sunk: [across(0, 0, 1), across(0, 2, 1)] }, /C1 is one ship of 1 more than the fleet/],
  [{ sunk: [across(0, 0, 3), down(0, 0, 2)] }, /crosses/],
  [{ sunk: [across(0, 0, 3), down(1, 0, 2)], touching: false }, /touches/],
])("a view with %j is refused", (change, message) => {
  const view = play(sea, at(0, 0), at(0, 1), at(0, 2), at(1, 0), at(2, 0)).view();
  expectError(() => formatView({ ...view, ...change }), "invalid-view", message);
});

import { checkLines, FLEETS } from "@digfield/bonedig";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { FleetSetup, ownFleet } from "../../src/index.ts";
import { de } from "../../src/locales/index.ts";

const SMALL = { size: 4, lines: [2, 3], touching: false };
const SIGNS = {
  water: ".",
  ship: "S",
  preview: "p",
  "illegal-preview": "i",
  damaged: "X",
  sunk: "#",
  miss: "o",
};
const drawn = (tiles) =>
  tiles.map((row) => row.map(({ look, text }) => (text === "×" ? text : SIGNS[look])).join("")).join(" ");
const tap = (setup, row, column) => setup.press(at(row, column)).release(at(row, column));
const one = tap(FleetSetup.create(SMALL), 0, 0);
const both = tap(one, 3, 0);

test("the longest ship is previewed first, and stays on the board", () => {
  const setup = FleetSetup.create(SMALL).point(at(2, 3));
  expect(drawn(setup.tiles())).toBe(".... .... .ppp ....");
  expect(setup.tiles()[2].map(({ piece }) => piece)).toEqual([undefined, "left", "across", "right"]);
  expect(drawn(setup.turn().tiles())).toBe(".... ...p ...p ...p");
  expect(setup.turn().message).toBe("Place a ship of 3, down.");
  expect(drawn(setup.point(undefined).tiles())).toBe(".... .... .... ....");
});

test("a ship that may not lie there stays held, with its fault marked and spoken", () => {
  const refused = tap(one.point(at(2, 3)).turn(), 1, 3);
  expect(drawn(refused.tiles())).toBe("SSS. ...× ...i ....");
  expect(refused.tiles()[2][3].spoken).toBe("ship of 2, down, not here: it would touch another ship");
  expect(refused.message).toBe(
    "The ship cannot go there: it would touch another ship. You are holding a ship of 2, down.",
  );
  expect(refused.yard()).toBeUndefined();
  expect(tap(refused, 2, 3).message).toBe("The ship of 2 lies down from D3. Your fleet is ready.");
});

test("a placed ship moves by a drag or by two taps, from the cell where it was gripped", () => {
  const moved = "SSS. .... ..SS ....";
  expect(drawn(both.press(at(3, 1)).release(at(2, 3)).tiles())).toBe(moved);
  const lifted = tap(both, 3, 1);
  expect(drawn(lifted.tiles())).toBe("SSS. .... .... pp..");
  expect(drawn(tap(lifted, 2, 3).tiles())).toBe(moved);
  expect(lifted.point(at(2, 3)).putBack().lines()).toEqual(both.lines());
  expect(both.press(at(3, 1)).point(at(2, 3)).release(undefined).lines()).toEqual(both.lines());
});

test("with the pointer off the board, the last ship turns, and is held if it no longer fits", () => {
  expect(drawn(one.point(undefined).turn().tiles())).toBe("S... S... S... ....");
  expect(drawn(both.point(at(0, 0)).turn().tiles())).toBe("i... i... ×... SS..");
});

test("no actions make an illegal fleet or lose a ship", () => {
  const cell = fc.record({ row: fc.nat(5), column: fc.nat(5) });
  const action = fc.oneof(
    fc.tuple(fc.constantFrom("point", "press", "release", "press", "release"), cell),
    fc.tuple(fc.constantFrom("point", "release", "turn", "turn", "putBack"), fc.constant(undefined)),
  );
  const fleet = { size: 6, lines: [3, 2, 2, 1], touching: false };
  const property = fc.property(
    fc.array(action, { maxLength: 40, size: "max" }),
    fc.boolean(),
    (actions, isFull) => {
      let setup = isFull ? FleetSetup.create(fleet).random(1) : FleetSetup.create(fleet);
      for (const [name, position] of actions) {
        const before = setup.putBack().lines().length;
        setup = setup[name](position);
        expect(checkLines(setup.lines(), fleet)).toEqual([]);
        expect(setup.putBack().lines().length).toBeGreaterThanOrEqual(before);
      }
    },
  );
  fc.assert(property, { numRuns: 60, seed: 1 });
});

test("a random fleet follows its seed, and a setup shows no ship in its JSON", () => {
  const setup = FleetSetup.create(FLEETS.russian).random("a");
  expect(setup.yard().view()).toMatchObject({ bonesLeft: 20, touching: false, sunk: [] });
  expect(setup.random("a").lines()).toEqual(setup.lines());
  expect(setup.random("b").lines()).not.toEqual(setup.lines());
  expect(JSON.stringify(setup)).toBe('{"message":"Your fleet is ready."}');
});

test("the owner sees the enemy's shots on the ships, and is told of each", () => {
  let yard = both.yard();
  expect(ownFleet(yard).message).toBe("");
  const messages = [at(1, 1), at(3, 0), at(3, 1), at(0, 1)].map((shot) => {
    yard = yard.dig(shot).game;
    return ownFleet(yard).message;
  });
  expect(messages.slice(0, 3)).toEqual([
    "The enemy fired at B2, and missed.",
    "The enemy fired at A4, and hit your ship of 2.",
    "The enemy fired at B4, and sank your ship of 2.",
  ]);
  expect(drawn(ownFleet(yard).tiles)).toBe("SXS. .o.. .... ##..");
  const lost = yard.dig(at(0, 0)).game.dig(at(0, 2)).game;
  expect(ownFleet(lost).message).toMatch(/sank your ship of 3\. Your fleet was sunk in 6 shots\.$/);
  expect(ownFleet(lost, de).message).toMatch(/Deine Flotte wurde mit 6 Schüssen versenkt\.$/);
});

test("a setup keeps its catalogue, and refuses what is not a cell or a fleet", () => {
  expect(one.withMessages(de).point(at(3, 0)).turn().message).toBe(
    "Setze ein Schiff der Länge 2, senkrecht.",
  );
  expectError(() => one.press(at(4, 0)), "invalid-option", /sea of 4 by 4/);
  expectError(() => FleetSetup.create({ fleet: "russian" }), "invalid-option", /fleet/);
  expectError(() => ownFleet(both), "invalid-option", /a Yard/);
});

import { test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { Batch } from "../src/batch/index.ts";
import { FLEETS, parseView, Yard } from "../src/index.ts";
import { analyze } from "../src/solver/index.ts";

const SEA = { announce: true };
const ship = (row, column, length) => ({ row, column, length, down: false });
const save = Yard.create(FLEETS.russian).save();
const view = Yard.create(FLEETS.standard).view();
/** Says "ship" or "sea", and nothing of BoneDig. */
const OF_SHIPS = /^(?!.*\b(bone|line|yard)s?\b).*\b(ships?|sea)\b/i;

test.each([
  [() => Yard.create({ ...FLEETS.standard, size: 4 }), "cannot-fit"],
  [() => Yard.create({ ...FLEETS.russian, size: 6 }), "cannot-fit"],
  [() => new Batch({ ...FLEETS.russian, size: 6, games: 1 }), "cannot-fit"],
  [() => Yard.create({ ...SEA, lines: [11] }), "cannot-fit"],
  [() => Yard.create({ ...SEA, lines: [0] }), "invalid-option"],
  [() => Yard.create({ ...SEA, lines: new Array(101).fill(1) }), "limit-exceeded"],
  [() => Yard.fromLines([], SEA), "invalid-layout"],
  [() => Yard.fromLines("A1", SEA), "invalid-layout"],
  [() => Yard.fromLines([ship(0, 9, 2)], SEA), "invalid-layout"],
  [() => Yard.fromLines([ship(0, -1, 2)], SEA), "invalid-layout"],
  [() => Yard.fromLines([ship(0, 0, 2), ship(0, 1, 2)], SEA), "invalid-layout"],
  [() => Yard.fromLines([ship(0, 0, 2)], FLEETS.standard), "invalid-layout"],
  [() => Yard.load({ ...save, layout: ["AB", ".."] }), "invalid-save"],
  [() => Yard.load({ ...save, layout: ["A."] }), "invalid-save"],
  [() => analyze({ ...view, lines: [0] }), "invalid-view"],
  [() => analyze({ ...view, sunk: [ship(0, 9, 2)] }), "invalid-view"],
  [() => analyze({ ...view, sunk: 1 }), "invalid-view"],
])("an error of Battleship speaks of ships and the sea (%#)", (call, code) => {
  expectError(call, code, OF_SHIPS);
});

test.each([
  [() => Yard.create({ lines: [11] }), "cannot-fit", /^A line of 11 bones cannot fit .* a shorter line\.$/],
  [() => Yard.fromLines([ship(0, 0, 2)], { lines: [3] }), "invalid-layout", /one line, of length 3, not 2/],
  [() => analyze(parseView("lines: 2\nXo\no.")), "impossible-board", /^No layout of the line 2 fits/],
])("an error about one line is in the singular (%#)", (call, code, message) => {
  expectError(call, code, message);
});

test.each([
  ["fleet: standard\n....\n....\n....", "invalid-text", /a sea is square/],
  ["fleet: 1\nXX.\n...\n...", "impossible-board", /the sea shows 2 hits, but its ship holds only 1/],
  ["fleet: 1 1\nXXX\n...\n...", "impossible-board", /the sea shows 3 hits, but its ships hold only 2/],
  ["lines: 1\nXX.\n...\n...", "impossible-board", /the yard shows 2 bones, but its line holds only 1/],
  [`fleet: ${"1 ".repeat(101)}\n...\n...\n...`, "limit-exceeded", /a sea is limited to 100 ships/],
  ["Battleship, no touching\n...\n...\n...", "invalid-text", /whether the ships can touch/],
])("an error in a text uses its game's nouns (%#)", (text, code, message) => {
  expectError(() => parseView(text), code, message);
});

import { expect, test } from "vitest";
import { read } from "../../../src/formats/index.ts";
import { eventsOf, evf, rawvf } from "./files.ts";

// The first click opens the top left, as far as row 1 and column 2.
const layout = ["...*.", ".....", "*...*"];

function after(script, options = {}, write = rawvf) {
  const { game, clicks } = read(write({ layout, events: eventsOf(`lc lr 0,0; ${script}`), ...options }));
  const moves = game.moves().map(({ kind, position }) => `${kind} ${position.row},${position.column}`);
  return [moves.slice(1).join("; "), clicks.left - 1, clicks.right, clicks.chords];
}

test.each([
  ["a left click opens the cell under its release", "lc 2,1; lr 2,2", "reveal 2,2", 1, 0, 0],
  ["a release with no press is a click", "lr 2,2", "reveal 2,2", 1, 0, 0],
  ["a left click on an open cell or a flag is wasted", "lc lr 0,0; rc rr lc lr 2,0", "mark 2,0", 2, 1, 0],
  ["a right click flags the cell under its press", "rc 2,0; rr 2,1", "mark 2,0", 0, 1, 0],
  ["a right click on an open cell is wasted", "rc rr 1,0", "", 0, 1, 0],
  ["but not if it turns into a chord", "rc lc lr rr 1,0", "", 0, 0, 1],
  ["a right press with the left down sets no flag", "lc rc rr lr 2,2", "", 0, 0, 1],
  ["the tail of a chord opens nothing", "rc rr 2,0; lc rc rr 1,0; lr 2,3", "mark 2,0; chord 1,0", 0, 1, 1],
  ["the click after that tail counts", "lc rc rr lr 1,0; lc lr 2,3", "reveal 2,3", 1, 0, 1],
  [
    "one button held makes a chord of each click",
    "lc rc rr rc rr lr 1,0; rc lc lr lc lr rr 1,0",
    "",
    0,
    0,
    4,
  ],
  ["a 1.5 click is a flag and a chord", "rc 2,0; lc lr rr 1,0", "mark 2,0; chord 1,0", 0, 1, 1],
  ["a middle click is a chord", "rc rr 2,0; mc mr 1,0", "mark 2,0; chord 1,0", 0, 1, 1],
  [
    "so is a left click with Shift",
    "rc rr 2,0; sc lr 1,0; lr 2,3",
    "mark 2,0; chord 1,0; reveal 2,3",
    1,
    1,
    1,
  ],
  ["a left release off the board is a wasted click", "lc 2,2; lr -1,0", "", 1, 0, 0],
  ["so is a right click there", "rc rr 0,5", "", 0, 1, 0],
  ["a chord off the board is nothing", "mc mr 3,0; lc rc lr rr 0,-1; rc lc rr lr 0,-1", "", 0, 0, 0],
  ["clicks after the end do not count", "lc lr 2,0; lc lr 2,2; rc rr 2,3; lc lr -1,0", "reveal 2,0", 1, 0, 0],
])("%s", (_, script, ...expected) => {
  expect(after(script)).toEqual(expected);
});

test("clicks off the board do not count before the first move", () => {
  const events = eventsOf("lc lr rc rr -1,0; lc lr 0,0");
  expect(read(rawvf({ layout, events })).clicks).toEqual({ left: 1, right: 0, chords: 0 });
});

test("a question mark comes between a flag and a clear cell, and can be opened", () => {
  const clicks = (count) => `${"rc rr ".repeat(count)}2,2; lc lr 2,2`;
  const opened = "mark 2,2; mark 2,2; reveal 2,2";
  expect(after(clicks(2), { marks: true })).toEqual([opened, 1, 2, 0]);
  expect(after(clicks(3), { marks: true })).toEqual([opened, 1, 3, 0]);
  expect(after(clicks(3))).toEqual(["mark 2,2; mark 2,2; mark 2,2", 1, 3, 0]);
  expect(after(`mt 0,0; ${clicks(3)}`)).toEqual([opened, 1, 3, 0]);
});

test("SuperClick makes a chord of a left click on an open cell", () => {
  expect(after("rc rr 2,0; lc lr 1,0; lc lr 2,3", { header: ["SuperClick: on"] })).toEqual([
    "mark 2,0; chord 1,0; reveal 2,3",
    ...[1, 1, 1],
  ]);
});

test.each([3, 4])("EVF %i may say only that buttons changed", (version) => {
  const write = (game) => evf(version, game);
  expect(after("r r 2,0; m m 1,0; l l 2,3", {}, write)).toEqual(["mark 2,0; chord 1,0; reveal 2,3", 1, 1, 1]);
  expect(after("pf 2,0; lc cc rr lr 1,0", {}, write)).toEqual(["mark 2,0; chord 1,0", 0, 1, 1]);
});

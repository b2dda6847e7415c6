import { formatBoard, Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { FLEETS, formatView, parseView, Yard } from "../../src/index.ts";

const across = (row, column, length) => ({ row, column, length, down: false });
const yard = Yard.fromLines([across(0, 0, 2), across(2, 1, 3)], { size: 4, touching: false, announce: true });
const view = [at(0, 0), at(0, 1), at(1, 3), at(2, 2)]
  .reduce((game, shot) => game.dig(shot).game, yard)
  .view();
const CLEAN = "lines: 3 2\ntouching: no\nsunk: A1-B1\n# # . .\n. . . o\n. . X .\n. . . .";
const ROWS = ["##..", "...o", "..X.", "...."];
const lettered = (rows) =>
  formatBoard(
    rows.map((row) => [...row]),
    { lettered: true },
  );
const PASTE = `Sea: 1 of 2 ships sunk in 4 shots (lines: 3 2, touching: no)\n${lettered(ROWS)}\n`;
const square = (...rows) => Array.from({ length: 5 }, (_, row) => (rows[row] ?? "").padEnd(5, "."));
const FIVE = square("#####");

test("a sea is written with its rules and its sunk ships", () => {
  expect(formatView(view)).toBe(CLEAN);
  expect(formatView(yard.view())).toContain("\nsunk: none\n");
});

test.each(
  Object.entries({
    clean: CLEAN,
    "lower case": CLEAN.toLowerCase(),
    "listed ships drawn as hits": CLEAN.replaceAll("#", "X"),
    "ends in either order, with any dash": CLEAN.replace("A1-B1", "b1 – a1"),
    "marks alone": CLEAN.replace("sunk: A1-B1\n", ""),
    "a spreadsheet": CLEAN.replaceAll(" ", ",").replaceAll("\n", ",\r\n"),
    "letters over rows without numbers": CLEAN.replace("# #", "A B C D\n# #"),
    "a paste": `Shot: c3\nC3: a hit!\n${PASTE}Shot (A1-D4): `,
  }),
)("it reads %s", (_, text) => {
  expect(parseView(text)).toStrictEqual(view);
});

test("every position of a game reads back, under every rule", () => {
  for (const rules of [FLEETS.standard, FLEETS.russian, { size: 28, touching: false }]) {
    let game = Yard.create({ ...rules, seed: "text" });
    const cells = Array.from({ length: 100 }, (_, cell) => at(Math.floor(cell / 10), cell % 10));
    for (const shot of new Random(1).shuffle(cells)) {
      game = game.dig(shot).game;
      expect(parseView(formatView(game.view()))).toStrictEqual(game.view());
    }
  }
});

test("a paste is a sea before anything sinks, and may have columns past Z", () => {
  const rows = new Array(28).fill(".".repeat(28));
  const text = `Sea: 0 of 1 ship sunk in 0 shots (lines: 2)\n${lettered(rows)}`;
  expect(parseView(text)).toMatchObject({ size: 28, sunk: [] });
});

test("touching wrecks are read where the title's count, or the lengths, leave no doubt", () => {
  const paste = (count, rules) => `Sea: ${count} of 5 ships sunk in 5 shots (${rules})\n${lettered(FIVE)}`;
  const lengths = (text) => parseView(text).sunk.map((ship) => ship.length);
  expect(lengths(paste(1, "lines: 5 4 3 3 2"))).toEqual([5]);
  expect(lengths(paste(2, "lines: 5 4 3 3 2"))).toEqual([3, 2]);
  expect(lengths(`lines: 5 3 2\ntouching: no\n${FIVE.join("\n")}`)).toEqual([5]);
  expectError(() => parseView(paste(2, "lines: 4 3 2 1")), "invalid-text", /"sunk: A1-D1 E1" or/);
  expect(lengths(`sunk: A1-D1 E1\n${paste(2, "lines: 4 3 2 1")}`)).toEqual([4, 1]);
  expect(lengths(paste(2, "lines: 4 3 2 1, sunk: A1-B1 C1-E1"))).toEqual([2, 3]);
});

test.each([
  [`lines: 5 3 2\n${FIVE.join("\n")}`, /Line 2: .*ships of 5 or of 3, 2\. .*first line.*"sunk: A1-E1"/],
  [`lines: 4 2\n${FIVE.join("\n")}`, /Line 2: .*do not make ships of the fleet 4, 2/],
  [`lines: 1 1\ntouching: no\n${square("#", ".#").join("\n")}`, /may not touch/],
  [`lines: ${"1 2 ".repeat(50)}\n${`${"#".repeat(10)}\n`.repeat(10)}`, /List the sunk ships/],
  [PASTE.replace("1 of", "2 of"), /do not make 2 ships/],
  [PASTE.replace("no)", ""), /the title is cut short/],
  [PASTE.replace(" 3  .", " 5  ."), /under the column letters/],
  [CLEAN.replace("no", "maybe"), /Line 2: touching must be yes or no/],
  [CLEAN.replace("A1-B1", "A1-B2"), /Line 3: .*"a1-b2" is no ship/],
  [CLEAN.replace("A1-B1", "none"), /Line 3: A1 is marked #/],
  [CLEAN.replace("A1-B1", "A1-C1"), /Line 3: the sunk ship at A1-C1 has a cell that was not hit/],
  [CLEAN.replace("A1-B1", "A1-Z1"), /Line 3: .*runs off/],
  [`${CLEAN}\n# # # #`, /square/],
])("it refuses what is ambiguous (%#)", (text, message) => {
  expectError(() => parseView(text), "invalid-text", message);
});

test("a rule of # beside a yard of BoneDig is no row", () => {
  expect(parseView("lines: 2\n########\nX .\n. .\n########")).toStrictEqual(parseView("lines: 2\nX.\n.."));
});

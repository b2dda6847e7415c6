import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { formatView, parseView, Yard } from "../../src/index.ts";

const view = Yard.fromLayout(["AAA.", "...B", "...B", "...."]).dig(at(0, 1)).game.dig(at(2, 0)).game.view();
const CLEAN = "lines: 3 2\n. X . .\n. . . .\no . . .\n. . . .";
const printed = (title, rows) =>
  `${title}\n    1  2  3  4\n${rows.map((row, index) => ` ${index + 1}  ${[...row].join("  ")}`).join("\n")}\n`;
const MAP = printed("Map of the bones", ["1110", "0001", "0001", "0000"]);
const LAST = printed("Yard: 1 of 5 bones found in 2 digs (lines: 3 2)", [".X..", "....", "o...", "...."]);

test("a view is written as its lines and its rows", () => {
  expect(formatView(view)).toBe(CLEAN);
  expectError(() => formatView({ ...view, size: 5 }), "invalid-view", /5 rows/);
  expectError(() => formatView(Yard.create()), "invalid-view", /view\(\)/);
});

test.each(
  Object.entries({
    clean: CLEAN,
    "upper case": CLEAN.toUpperCase(),
    "no separators": "lines: 3,2\n.x..\n....\nO...\n....",
    "a word processor's ellipsis": "lines: 3 2\n.x..\n….\no…\n….",
    "a spreadsheet with a wide header": "lines:,3,2,,\n.,X,.,.,\n.,.,.,.,\no,.,.,.,\n.,.,.,.,\n,,,,\n",
    "the header last": ".X..\n....\no...\n....\nlines: 3 2",
    "a whole game's record": `${printed("Yard: 0 of 2 bones found in 0 digs (lines: 2)", ["....", "....", "....", "...."])}${MAP}Row (1-4): new\n${LAST}${MAP}Row (1-4): `,
    "a pasted grid and map with no title": `lines: 3 2\n${LAST.slice(LAST.indexOf("\n"))}${MAP}`,
  }),
)("it reads %s", (_, text) => {
  expect(parseView(text)).toEqual(view);
});

test("the lines default to the dog's own, and the last bone wins", () => {
  expect(parseView("....\n".repeat(4))).toMatchObject({ lines: [4, 3, 3, 2], bonesLeft: 12 });
  expect(parseView("lines: 2\nXX\n..").status).toBe("won");
});

test.each([
  ["lines: 3 2\n. X . .\n. . . .\no . . .", /Line 2: a yard is square.* 3 by 4/],
  [CLEAN.replace("o", "0"), /Line 4: /],
  [CLEAN.replace("X", "?"), /Line 2: .*"\?" may each be an untried cell/],
  [CLEAN.replace("X", "q"), /Line 2: "q" is not a cell/],
  [CLEAN.replace("3 2", "three"), /Line 1: lines must be lengths/],
  [CLEAN.replace("lines", "lengths"), /Line 1: .*list of lines/],
  [`${CLEAN}\nlines: 4`, /Line 6: lines is "4" here/],
  [LAST.replace(" (lines: 3 2)", ""), /Line 1: the title is cut short/],
  ["Just words", /no board/],
])("it refuses what is ambiguous (%#)", (text, message) => {
  expectError(() => parseView(text), "invalid-text", message);
});

test("more bones than the lines hold is impossible", () => {
  expectError(() => parseView("lines: 1\nXX\n.."), "impossible-board", /2 bones/);
});

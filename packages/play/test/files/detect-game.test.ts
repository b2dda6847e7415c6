import { formatView } from "@digfield/bonedig";
import { expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { damagedText, fuzz } from "../../../tooling/test/fuzz.ts";
import { readText } from "../../src/files/detect-game.ts";
import { readFile } from "../../src/index.ts";

const lines = (text) => text.replaceAll(" / ", "\n");
const refuses = (text, message) => expectError(() => readText(lines(text)), "invalid-text", message);
const ROWS = "? ? ? ? / 1 2 ? ? / 0 1 ? ? / 0 1 ? ?";

test.each([
  [`mines: 3 / ${ROWS}`],
  [`4x4x3 / ${ROWS}`],
  [`Difficulty: custom / mines: 3 / ${ROWS.replaceAll("?", "#")}`],
  [ROWS.replaceAll("?", "x"), { mines: 3 }],
])("%s gets Minesweeper's odds", (text, options) => {
  const board = readFile(lines(text), options);
  expect([board.game.name, board.odds()[0].chances[1]]).toEqual([
    "minesweeper",
    expect.arrayContaining([null, 0]),
  ]);
});

test("a board that is all hidden is a yard, unless it has a total of mines", () => {
  const blank = "......\n".repeat(6);
  expect(
    [readFile(blank), readFile(`6x6x3\n${blank}`), readFile(blank, { mines: 3 })].map(
      ({ game }) => game.name,
    ),
  ).toEqual(["bonedig", "minesweeper", "minesweeper"]);
});

test("over a yard with a miss, a line about mines is only a remark", () => {
  expect(readFile(`mines: 3\n${"..o...\n".repeat(6)}`).game.name).toBe("bonedig");
});

test("an F under True/False's totals ends the game, and the format says how a mark is written", () => {
  const { view, format } = readText(lines("false-flags: 2 / true-flags: 0 / 1F.. / ...."));
  expect([view.status, format]).toEqual(["lost", expect.stringContaining("a mark is written !")]);
});

test("True/False's rows may be lettered", () => {
  const head = "false-flags: 1 / true-flags: 1 / ";
  expect(readText(lines(`${head}  1 2 / A 1/1 . / B . .`))).toEqual(readText(lines(`${head}1/1 . / . .`)));
});

test.each([
  ". H . / . M . / . . .",
  "  1 2 3 / A . X . / B . o . / C . . .",
  "A .h. / B .m. / C ...",
  "  A B C / 1 ~ H ~ / 2 ~ M ~ / 3 ~ ~ ~",
  "  0 1 2 / 0 - x - / 1 - o - / 2 - - -",
  "  | A | B | C | / --+---+---+---+ / 1 | . | H | . | / 2 | . | M | . | / 3 | . | . | . |",
  "🌊💥🌊 / 🌊⚪🌊 / 🌊🌊🌊",
])("the yard %s", (rows) => {
  for (const [header, rules] of [
    ["lines: 2", "lines: 2"],
    ["Ships: 2", "lines: 2 / sunk: none"],
  ])
    expect(formatView(readText(lines(`${header} / ${rows}`)).view)).toBe(
      lines(`${rules} / . X . / . o . / . . .`),
    );
});

test("a yard's format says how it was read, and which lines were taken", () => {
  expect(readText(`HM....\n${"......\n".repeat(5)}`).format).toBe(
    'plain text (M for a miss, H for a hit, lines of 4 3 3 2 as no "lines:" is given)',
  );
});

test("each refusal is in the words of the game that the cells are of", () => {
  refuses("lines: 2 / H X . / . . . / . . .", /Line 2: .*"H" and "X" may each be a hit/);
  refuses("lines: 2 / ~ . . / . . . / . . .", /"~" and "\." may each be an untried cell/);
  refuses(". H . / . q . / . . .", /Line 2: "q" is not a cell\. Cells are \. \(not dug\)/);
  refuses(ROWS, /total of mines is missing/);
  refuses("1/0 . / . .", /total of false-flags is missing/);
  refuses("9x9n10#12345", /seed/);
});

test("any text is read, or gets a named error", { tags: ["slow"] }, () =>
  fuzz(
    damagedText(
      ...[
        "ships: 2 /   1 2 3 / A ~ H ~ / B ~ M ~ / C ~ ~ ~",
        "Minefield: 2 by 3 / (mines: 1) /      2 /  1 1(✕)* /  2[x]@ . / 3 cells to reveal",
        "Field: 1 by 2 (false-flags: 1, true-flags: 0) /     1   2 /  1(1/0|(F))",
      ].map(lines),
    ),
    (text) => expect(readFile(text).view().cells.length).toBeGreaterThan(0),
  ),
);

test("treasure that a step has found is hidden", () => {
  const screen = (face) =>
    `Field: 1 by 2 (false-flags: 0, true-flags: 1) /     1   2 /  1 0/1(${face} ) / 1 cell to reveal, 0 of 0 marked, 0 of 1 treasure found.`;
  expect(readText(lines(screen("✓T"))).view.cells[0][1].kind).toBe("hidden");
});

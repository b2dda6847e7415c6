import { formatView as formatYard } from "@digfield/bonedig";
import { formatView } from "@digfield/truefalse";
import { describe, expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { readFile } from "../../src/index.ts";

const lines = (text) => text.replaceAll(" / ", "\n");
const read = (text, options) => readFile(lines(text), options);
const shown = (text, options) =>
  formatView(read(text, options).view())
    .replace(/(?<!:) /g, "")
    .replaceAll("\n", " / ");
const refuses = (text, message, code = "invalid-text") => expectError(() => read(text), code, message);
const layoutOf = (text) => read(text).save().layout;

function errorOf(text) {
  try {
    read(text);
  } catch (error) {
    return error;
  }
  throw new Error(`${text} was read.`);
}

/** What each reading that the error offers makes of the text. */
const readingsOf = (text, show = shown) =>
  errorOf(text).readings.map(({ header }) => show(`${header} / ${text}`));

describe("no row is dropped", () => {
  const ROWS = "0001???? / 0001???? / 1111???? / ???????? / ???????? / ????????";
  const READ = `mines: 6 / ${ROWS.replaceAll("?", ".")}`;

  test("a line of spaces as wide as the board is a row of zeros", () => {
    expect(shown("mines: 4 /       / 11 11 / #112# / ##### / #####")).toBe(
      "mines: 4 / 00000 / 11011 / .112. / ..... / .....",
    );
  });

  test("an empty line that may be a trimmed row of zeros is asked about", () => {
    const text = "mines: 2 /  / 11 11 / #1 1#";
    refuses(text, /Line 2: this blank line may be a row/);
    expect(readingsOf(text)).toEqual(["mines: 2 / 00000 / 11011 / .101.", "mines: 2 / 11011 / .101."]);
  });

  test.each([
    `[code]${ROWS}[/code]`,
    `\`\`\`${ROWS}\`\`\``,
    `<pre><code>${ROWS}</code></pre>`,
    `~~~text / ${ROWS} / ~~~`,
    ROWS.replace("?? /", "?? <- stuck here /"),
    `> ${ROWS.replaceAll(" / ", " / > ")}`,
    `>>${ROWS.replaceAll(" / ", " / >>")}`,
    `---------------- / ${ROWS} / ----------------`,
  ])("%s", (rows) => expect(shown(`mines: 6 / ${rows}`)).toBe(READ));

  test.each([
    [ROWS.replace("?? /", "?? (stuck here, as always) /"), 2],
    [`Here it is: ${ROWS}`, 2],
    [`${ROWS} and that is all there is`, 7],
    [`${ROWS.replace("0001", "0qq1").replace("?? /", "?? stuck here /")}`, 2],
    ["  1## is the top / 111## / #####", 2],
    ["1 1 ? ? and so on and so forth / ? ? ? ?", 2],
  ])("%s is refused at line %i", (rows, line) =>
    refuses(`mines: 6 / ${rows}`, new RegExp(`^Line ${line}: `)),
  );
});

describe("the rules say what a character means", () => {
  const ROWS = "??1..... / ??1..... / ??211... / ????1... / ????211. / ??????1. / ??????21 / ????????";
  const READ = `mines: 10 / ${ROWS.replaceAll(".", "0").replaceAll("?", ".")}`;
  const spelled = (rows, hidden, zero) => rows.replace(/[?.]/g, (cell) => (cell === "?" ? hidden : zero));

  test.each(["?.", "x-", "?-", "#_", "🟦⬜", "⬜🟦", "⬛⬜", ".-", "-."])("%s are hidden and 0", (pair) => {
    expect(shown(`10 mines / ${spelled(ROWS, ...pair)}`)).toBe(READ);
  });

  test.each(["?.", "x-"])("%s are hidden and 0 beside a flag", (pair) => {
    const flagged = (rows) => rows.replace(/.(?=1[.0]{5} \/ ..211)/, "!");
    expect(shown(`10 mines / ${spelled(flagged(ROWS), ...pair)}`)).toBe(flagged(READ));
  });

  test("a total that fits no layout does not turn the zeros into hidden cells", () => {
    refuses(`50 mines / ${ROWS}`, /cannot hold 50 mines/, "impossible-board");
  });

  test("a legend settles a character", () => {
    expect(shown("x = flag / mines: 2 / 01x. / 01..")).toBe("mines: 2 / 01!. / 01..");
  });

  test("two readings come as data", () => {
    const text = "mines: 1 / 🟦1⬜ / 🟦1⬜";
    expect(errorOf(text).readings.map(({ label }) => label)).toEqual(["🟦 is a hidden cell", "🟦 is a 0"]);
    expect(readingsOf(text)).toEqual(["mines: 1 / .10 / .10", "mines: 1 / 01. / 01."]);
  });

  test("two blanks that touch are not silently one thing", () => {
    expect(readingsOf("mines: 1 / 1🟦⬜ / 🟦⬜⬜")).toEqual(["mines: 1 / 1.. / ..."]);
  });

  test("only a missing total is said to be missing", () => {
    const texts = [ROWS, "1 ? ? / 1 ? ?", "mines: 2 / 1?? / 1?", "1?q / 1??", "1/0 . / . ."];
    expect(texts.map((text) => errorOf(text).missing)).toEqual([
      "mines",
      "mines",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test("spaces after the rows of a layout are asked about, unless a frame or a size settles them", () => {
  expect(readingsOf("* *   /  *   ", layoutOf)).toEqual([
    ["F.F..", ".F..."],
    ["F.F", ".F."],
  ]);
  expect(layoutOf("* * /  * ")).toEqual(["F.F", ".F."]);
  expect(layoutOf("|* * | / | *  |")).toEqual(["F.F.", ".F.."]);
});

describe("a header that could change the rules is never dropped", () => {
  const SEA = "X.........\no.........\n".concat("..........\n".repeat(8));
  const rulesOf = (header) => formatYard(read(`${header} / ${SEA}`).view()).split("\nX")[0];
  const STANDARD = "lines: 5 4 3 3 2 / sunk: none";

  test.each([
    ["fleet: russian", "lines: 4 3 3 2 2 2 1 1 1 1 / touching: no / sunk: none"],
    ["fleet: standard", STANDARD],
    ["Ships: Carrier 5, Battleship 4, Cruiser 3, Submarine 3, Patrol boat (2)", STANDARD],
    ["Ships 5 4 3 3 2", STANDARD],
    ["no-touch: yes", "lines: 5 4 3 3 2 / touching: no / sunk: none"],
    ["Battleship", STANDARD],
    ["game: battleship", STANDARD],
    ["sunk: none", STANDARD],
    ["Battleship / lines: 3 2", "lines: 3 2 / sunk: none"],
    ["10x10 / What now??? / ---", "lines: 4 3 3 2"],
    ["Author: Rex / Where next?", "lines: 4 3 3 2"],
  ])("%s", (header, rules) => expect(rulesOf(header)).toBe(lines(rules)));

  test.each([
    ["fleet: french", /Line 1: fleet must be standard, russian or lengths/],
    ["Ships: Carriers 1, Cruisers 2", /Line 1: fleet must be/],
    ["Ships: 2 Cruiser 3", /Line 1: fleet must be/],
    ["lines: 3 2 / fleet: standard", /Line 2: fleet here contradicts lines on line 1/],
    ["touching: yes / no-touch: yes", /Line 2: no-touch here contradicts/],
    ["lines: 3 2 / gaps: yes", /Line 2: "gaps: yes" may change the rules/],
    ["lines: 3 2 / They can lie diagonally", /Line 2: .* may change the rules/],
  ])("%s is refused", (header, message) => refuses(`${header} / ${SEA}`, message));

  test("a remark on the fleet or on touching is asked about", () => {
    const rules = (text) => formatYard(read(text).view()).split("\nX")[0].split("\n").slice(0, 2).join();
    expect(readingsOf(`Which cell finds the carrier? / ${SEA}`, rules)).toEqual([
      "lines: 5 4 3 3 2,sunk: none",
      "lines: 4 3 3 2 2 2 1 1 1 1,touching: no",
      "lines: 4 3 3 2",
    ]);
    expect(readingsOf(`lines: 3 / They never touch / ${SEA}`, rules)).toEqual([
      "lines: 3",
      "lines: 3,touching: no",
    ]);
  });

  test.each(["lives: 3", "Knight's moves", "On a torus"])("%s is refused over a field", (header) => {
    for (const totals of ["mines: 1", "false-flags: 1 / true-flags: 0"])
      refuses(`${header} / ${totals} / 1 . / . .`, /Line 1: .* may change the rules/);
  });

  test("the mines that are left have the flags added", () => {
    for (const header of ["mines left: 2", "2 mines remaining", "mines: 3 / Mines left = 2"])
      expect(shown(`${header} / 1F?? / ????`)).toBe("mines: 3 / 1!.. / ....");
    expect(shown("mines left: 2 / ... / ...")).toBe("mines: 2 / ... / ...");
    refuses("mines: 4 / mines left: 2 / 1F?? / ????", /Line 2: .* make 3 for the mines, but 4/);
  });

  test("the mines option must agree with any file's own total", () => {
    const save = JSON.stringify(readFile("?b=32&m=40").save());
    expectError(() => readFile("3x2x2\n1HH\nHHH\n", { mines: 3 }), "invalid-option", /2 for .* but 3/);
    for (const file of [
      "?b=32&m=40",
      Uint8Array.of(3, 2, 0, 1, 2, 0),
      save,
      "Minefield: 1 by 2 (mines: 1)\n. .",
    ]) {
      expectError(() => readFile(file, { mines: 3 }), "invalid-option", / 1\b.* but .*3/);
      expect(readFile(file, { mines: 1 }).view().falseFlags).toBe(1);
    }
  });
});

describe("arrays and chats", () => {
  test.each([
    "[[-1,-1,-1],[1,2,-1],[0,1,-1]]",
    "[[-1 -1 -1] /  [ 1  2 -1] /  [ 0  1 -1]]",
    "array([[-1, -1, /         -1], /        [ 1,  2, -1], /        [ 0,  1, -1]], dtype=int8)",
    "[ /   [10, 10, 10], /   [1, 2, 10], /   [0, 1, 10] / ]",
    "tensor([[-1., -1., -1.], [1., 2., -1.], [0., 1., -1.]])",
    "-1,-1,-1 / 1,2,-1 / 0,1,-1",
    "[['?', '?', '?'], ['1', '2', '?'], ['0', '1', '?']]",
  ])("%s", (text) => expect(shown(text, { mines: 2 })).toBe("mines: 2 / ... / 12. / 01."));

  test("11 is a flag, and the other games' observations are read under their headers", () => {
    expect(shown("mines: 1 / [[10, 11], [1, 1]]")).toBe("mines: 1 / .! / 11");
    expect(shown("false-flags: 1 / true-flags: 1 / [[-1, -3], [10, -1]]")).toMatch(/\.T \/ 1\/1\.$/);
    expect(formatYard(read("lines: 2 / [[-1, 1], [0, -1]]").view())).toBe("lines: 2\n. X\no .");
  });

  test("a board of spoilers is a board to play", () => {
    const board = "||:zero:||||:one:||||:boom:|| / ||:zero:||||:one:||||:one:||";
    for (const text of [
      board,
      board.replaceAll("||||", "|| ||"),
      `1 mine / ${board.replace("||:zero:||", ":zero:")}`,
    ])
      expect(layoutOf(text)).toEqual(["..F", "..."]);
  });
});

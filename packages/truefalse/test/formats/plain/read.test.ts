import { expect, test } from "vitest";
import { expectError } from "../../../../tooling/test/expect.ts";
import { damagedText, fuzz } from "../../../../tooling/test/fuzz.ts";
import { read } from "../../../src/formats/index.ts";
import { Field, formatView, parseView } from "../../../src/index.ts";

const lines = (text) => text.replaceAll(" / ", "\n");
const shown = (text, options) => formatView(read(lines(text), options).view).replaceAll("\n", " / ");
const layoutOf = (text, options) =>
  read(lines(text), options)
    .game.solution()
    .toArray()
    .map((row) => row.map((cell) => (cell.content === "empty" ? "." : "*")).join(""));
const refuses = (text, message, options) =>
  expectError(() => read(lines(text), options), "invalid-text", message);

const ROWS = "? ? ? ? / 1 2 ? ? / 0 1 ? ? / 0 1 ? ?";
const PACKED = "???? / 12?? / 01?? / 01??";
const READ = "mines: 3 / . . . . / 1 2 . . / 0 1 . . / 0 1 . .";
const labelled = (ruler, labels, gap = " ") =>
  [ruler, ...ROWS.split(" / ").map((row, index) => labels[index] + gap + row)].join(" / ");

test.each([..."?#Hx.U-_⬜🟦"])("%s is a hidden cell, with or without gaps", (hidden) => {
  for (const rows of [ROWS, PACKED])
    for (const header of ["mines: 3", "4x4x3", "4×4/3", "4x4, 3 mines", "3 mines", "Mines = 3 / 4x4"])
      expect(shown(`${header} / ${rows.replaceAll("?", hidden)}`), header).toBe(READ);
});

test.each(
  Object.entries({
    "emoji digits": PACKED.replace(/\d/g, "$&\ufe0f\u20e3").replaceAll("?", "⬜\ufe0f"),
    "lettered columns": `A B C D / ${ROWS}`,
    "lettered columns and numbered rows": labelled("  a b c d", "1234"),
    "numbered columns and lettered rows": labelled("  1 2 3 4", "ABCD"),
    "lettered rows alone": labelled("", "ABCD", ": "),
    "rulers from 0": labelled("  0 1 2 3", "0123"),
    "numbered columns alone": `1 2 3 4 / ${ROWS}`,
    "a ruler with no gaps": "  ABCD / 1 ???? / 2 12?? / 3 01?? / 4 01?? /   ABCD",
    "a frame": labelled("    1 2 3 4 /   +--------", "1234", " | "),
    "a table in Markdown": `| |A|B|C|D| / |-|-|-|-|-| / ${labelled("", "1234")
      .slice(3)
      .replace(/(?<![/]) (?![/])/g, "|")}`,
    "a space for 0": "???? / 12?? /  1?? /  1??",
    "a space for 0, between gaps": "? ? ? ? / 1 2 ? ? /   1 ? ? /   1 ? ?",
    "a chat round it": `What now? / \`\`\` / ${ROWS} / \`\`\` / Thanks`,
  }),
)("%s", (_, rows) => expect(shown(`mines: 3 / ${rows}`)).toBe(READ));

test.each([
  ["xxxx / 12*x / .1xx / .1xx", "x for a hidden cell, . for a 0, * for a flag"],
  [".?.? / 12!. / 01.. / 01??", ". or ? for a hidden cell, ! for a flag"],
  ["#### / 12M# / 01## / 01##", "# for a hidden cell, M for a flag"],
  ["#### / 12X# / 01## / 01##", "# for a hidden cell, x for a flag"],
  ["???? / 12*? / -1?? / -1??", "? for a hidden cell, - for a 0, * for a flag"],
  ["HHHH / 12FH / 01?H / 01HH", "H or ? for a hidden cell, F for a flag"],
  ["UUUU / 12FU / 01UU / 01UU", "U for a hidden cell, F for a flag"],
  ["#### / 12F# / .1## / .1##", "# for a hidden cell, . for a 0, F for a flag"],
  ["⬜⬜⬜⬜ / 12🚩⬜ / ⬛1⬜⬜ / ⬛1⬜⬜", "⬜ for a hidden cell, ⬛ for a 0, 🚩 for a flag"],
])("the dialect of %s is settled and named", (rows, key) => {
  expect(shown(rows, { mines: 3 })).toBe(READ.replace("2 .", "2 !"));
  expect(read(lines(rows), { mines: 3 }).format).toBe(`plain text (${key})`);
});

test("F is the player's flag, and each dialect has its own mine that was hit", () => {
  expect(shown("mines: 2 / 1F.. / ....")).toBe("mines: 2 / 1 ! . . / . . . .");
  for (const rows of ["-1!? / -12?", "01XU / 012U", "01@. / 012."])
    expect(shown(`mines: 2 / ${rows}`)).toBe("mines: 2 / 0 1 @ . / 0 1 2 .");
});

test("a character with two readings is named, and a header settles it", () => {
  const board = "mines: 1 / . 1 - / . 1 -";
  refuses(board, /Line 2: .*"\." may be a hidden cell or a 0.*"hidden: \." or "zero: \."/);
  expect(shown(`zero: . / ${board}`)).toBe("mines: 1 / 0 1 . / 0 1 .");
  expect(shown(`hidden: . / ${board}`)).toBe("mines: 1 / . 1 0 / . 1 0");
  expect(shown(`hidden: . - / ${board}`)).toBe("mines: 1 / . 1 . / . 1 .");
  refuses("mines: 2 / 1!? / ???", /"!" may be a flag or a mine that was hit/);
  refuses("mines: 2 / 01x. / 01..", /"flag: x" or "hit: x"/);
  expect(shown("flag: X / mines: 2 / 01x. / 01..")).toBe("mines: 2 / 0 1 ! . / 0 1 . .");
});

test("spaces that may be an indent or zeros are settled by a header, or refused", () => {
  refuses("mines: 1 /   1. /   1.", /Line 2: the spaces in this row may be cells that show 0/);
  refuses("mines: 2 / ? 1   1 ? / ? 1   1 ?", /spaces in this row/);
  for (const header of ["4x2x1", "mines: 1 / zero: space"])
    expect(shown(`${header} /   1. /   1.`)).toBe("mines: 1 / 0 0 1 . / 0 0 1 .");
  for (const header of ["2x2x1", "  mines: 1"])
    expect(shown(`${header} /   1. /   1.`)).toBe("mines: 1 / 1 . / 1 .");
  refuses("mines: 2 / 1 2 ? ? / 1 ? ?", /Line 3: the rows are ragged/);
});

test("the total comes from a header or the option, and they must agree with each other and the board", () => {
  expect(shown(ROWS, { mines: 3 })).toBe(READ);
  expect(shown("1x2x1 / 1x2x1 / xxxxx", { mines: 2 })).toMatch(/^mines: 2 \/ 1 \. 2 \. 1 \/ 1/);
  refuses(ROWS, /Line 1: the total of mines is missing/);
  refuses(`mines: 3 / ${ROWS}`, /gives 3 for the mines, but 4/, { mines: 4 });
  refuses(`5x4x3 / ${ROWS}`, /Line 1: .*5 by 4, but the board is 4 wide and 4 high/);
  refuses(`mines: 3 / ${ROWS.replace("2", "q")}`, /Line 3: "q" is not a cell/);
  expectError(() => read(lines(ROWS), { mines: -1 }), "invalid-option", /mines/);
  expectError(() => read(lines(ROWS), { mines: 11 }), "impossible-board", /10 hidden cells/);
});

test.each([
  "*... / .... / .*..",
  "mines: 2 / * . . . / . . . . / . * . .",
  "3 4 / *... / .... / .*.. / 0 0",
  "4x3 / *    /      /  *  ",
  '[ /   "*   ", /   "    ", /   " *  " / ]',
  "+----+ / |*   | / |    | / | *  | / +----+",
  "Field #1: / *100 / 2210 / 1*10",
])("%j is a layout", (text) => expect(layoutOf(text)).toEqual(["*...", "....", ".*.."]));

test("a layout says which board it is, and is refused where it is cut or miscounted", () => {
  expect(read(lines("1 2 / *. / 1 3 / ..* / 0 0")).format).toBe('"Field" exercise, the first of 2 boards');
  refuses("3 2 / *. / ..", /Line 1: this line gives 3 rows of 2/);
  refuses("*   /  *", /Line 2: .*spaces may be lost/);
  refuses("mines: 2 / *. / ..", /has 1 mine, but the total is given as 2/);
});

test("a game in any dialect is read as it is, or a doubt is named", () => {
  const dialects = ["x.*", ".0!", "#0M", "?-*", "H0F", "U0F", "?.F", "# F", "⬜⬛🚩", ". F"];
  let readings = 0;
  for (let seed = 0; seed < 600; seed++) {
    const [rows, columns] = [3 + (seed % 7), 3 + (seed % 9)];
    let field = Field.create({ rows, columns, mines: 2 + (seed % 5), seed }).reveal({
      row: 1,
      column: 1,
    }).game;
    if (field.status !== "playing") continue;
    const mine = field
      .solution()
      .positions()
      .find((at) => field.solution().get(at).content !== "empty");
    if (seed % 4 === 0) field = field.mark(mine).game;
    const [hidden, zero, flag] = dialects[seed % dialects.length];
    const [header, ...cells] = formatView(field.view()).split("\n");
    const spell = (row) =>
      row
        .split(" ")
        .map((cell) => ({ ".": hidden, 0: zero, "!": flag })[cell] ?? cell)
        .join(seed % 3 ? " " : "");
    // Rows of zeros at the top or the foot leave no trace as spaces.
    if (zero === " " && [cells[0], cells.at(-1)].some((row) => /^[0 ]+$/.test(row))) continue;
    const text = [zero === " " ? `${columns}x${rows}\n${header}` : header, ...cells.map(spell)].join("\n");
    try {
      expect(read(text).view, text).toEqual(field.view());
      readings++;
    } catch (error) {
      expect(error.message, text).toMatch(/^Line \d: in the board that starts here, "\." may be/);
    }
  }
  expect(readings).toBeGreaterThan(400);
});

test("any text is a board, a view that reads back the same, or a named error", { tags: ["slow"] }, () =>
  fuzz(
    damagedText(
      ...[
        `4x4x3 / ${labelled("  A B C D", "1234")}`,
        "mines: 2 / zero: . / xx*x / 12xx / .1xx",
        "mines: 1 /  1# /  1#",
        "2 2 / *. / .. / 0 0",
        "*  /  *",
      ].map(lines),
    ),
    (text) => {
      const { view, game } = read(text);
      const seen = view ?? game.view();
      expect(parseView(formatView(seen))).toEqual(seen);
    },
  ),
);

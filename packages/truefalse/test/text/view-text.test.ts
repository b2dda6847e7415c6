import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Field, formatView, parseView } from "../../src/index.ts";

const view = Field.fromLayout(["....", "....", ".F..", ".T.."])
  .reveal(at(0, 0))
  .game.mark(at(2, 1))
  .game.reveal(at(3, 1))
  .game.view();
const HEAD = "false-flags: 1\ntrue-flags: 1\n";
const ROWS = "0/0 0/0 0/0 0/0\n1/0 1/0 1/0 0/0\n. ! 1/1 0/0\n. T 1/1 0/0";
const CLEAN = HEAD + ROWS;
const sheet = (separator, cell = (text) => text) =>
  `${HEAD.replaceAll("\n", `${separator.repeat(3)}\r\n`)}${ROWS.replace(/\S+/g, cell).replaceAll(" ", separator)}\r\n${separator.repeat(3)}`;
const LABELLED = `   1 2 3 4\n${ROWS.split("\n")
  .map((row, index) => `${index + 1} ${row}`)
  .join("\n")}`;
const TITLE = "Field: 4 by 4 (false-flags: 1, true-flags: 1)\n";

test("a view is written as its totals and its rows", () => {
  expect(formatView(view)).toBe(CLEAN);
  expectError(
    () => formatView({ ...view, cells: view.cells.with(1, [1, 2, 3, 4]) }),
    "invalid-view",
    /cells\[1\]\[0\]/,
  );
});

test.each(
  Object.entries({
    clean: CLEAN,
    "any case": CLEAN.toUpperCase().replace(" T ", " t "),
    "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "blank lines and indents": `\n${CLEAN.replaceAll("\n", "\n\n\t  ")}`,
    "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
    "a title and a fence": `My own hard board\n\`\`\`text\n${CLEAN}\n\`\`\`\nWhat now, do you think?`,
    "a title right above the rows": `${HEAD}Game 3 of 5\n${ROWS}\n-- sent 2026-12-25`,
    commas: sheet(","),
    tabs: sheet("\t"),
    "semicolons and quotes": sheet(";", (text) => `"${text}"`),
    "cells guarded as text": sheet(",", (text) => `="${text}"`),
    "totals in their own cells": `False flags,1,,\nTrue flags:,1,,\n${ROWS}`,
    "bare digits": `${HEAD}0 0 0 0\n1 1 1 0\n. ! 1/1 0\n. T 1/1 0`,
    labels: HEAD + LABELLED,
    "labels in a spreadsheet": `${HEAD},${LABELLED.trim().replaceAll(" ", ",")}`,
    "a record of play": `Field: 1 by 2 (false-flags: 1, true-flags: 0)\n  1 2\n1 . .\nRow (1-1): new\n${TITLE}${LABELLED}\n2 cells to reveal.\nRow (1-4): 3`,
    "a recorded terminal": TITLE + LABELLED.replaceAll("0/0", "\u001b[42m0/0\u001b[49m"),
  }),
)("it reads %s", (_, text) => {
  expect(parseView(text)).toEqual(view);
});

test("clues that count up are not labels", () => {
  const head = "false-flags: 1\ntrue-flags: 0\n";
  expect(parseView(`${head}1 2 3\n1 . .\n2 . .`)).toMatchObject({ rows: 3, columns: 3 });
  expect(parseView(`${head}1 2\n1 . .\n2 . .`)).toMatchObject({ rows: 2, columns: 2 });
  expect(parseView(`${head}. . .\n1 2 3`)).toMatchObject({ rows: 2, columns: 3 });
  expect(parseView(`${head}12.\n1..`)).toMatchObject({ rows: 2, columns: 3 });
});

test("a difficulty stands for the totals", () => {
  expect(parseView(`difficulty: Hard\n${ROWS}`.replace("T", "."))).toMatchObject({
    difficulty: "hard",
    falseFlags: 3,
    trueFlags: 1,
  });
});

test.each([
  [ROWS, /Line 1: the total of false-flags is missing/],
  [`false-flags: 1\n${ROWS}`, /Line 2: the total of true-flags is missing/],
  [CLEAN.replace(": 1", ": one"), /Line 1: false-flags must be a whole number/],
  [CLEAN.replace("! 1/1", "!"), /Line 5: the rows are ragged.* 3 cells/],
  [sheet(",").replace("1/1", "1-Jan"), /Line 5: "1-Jan" looks like a date/],
  [`${HEAD}Jan-00,1-Jan,1-Jan,2-Jan\n${ROWS}`, /Line 3: "Jan-00" looks like a date/],
  [`${CLEAN}\n01/01/2026 01/01/2026 01/01/2026 01/01/2026`, /Line 7: .* date/],
  [`${HEAD}? ? ? ?\n${ROWS}`, /Line 3: "\?" is not a cell/],
  [`${CLEAN}\n. . x .`, /Line 7: "x" is not a cell/],
  [`${CLEAN}\n. . 9/0 .`, /Line 7: "9\/0" is not a cell/],
  [`${HEAD}2024\n${ROWS}`, /Line 4: only one/],
  [sheet(",").replace("!", ""), /Line 5: a cell is empty/],
  [`${CLEAN}\nand then\n${ROWS}`, /Line 7: "and then" is not a row/],
  [`${CLEAN}\n${CLEAN}`, /Line 7: .* one board at a time/],
  [HEAD + LABELLED.replace("\n3 ", "\n7 "), /Line 6: .* must start with 3/],
  [TITLE + LABELLED.slice(0, LABELLED.lastIndexOf("\n")), /3 by 4, which is not the size in its title/],
  [`difficulty: hard\n${CLEAN}`, /Line 2: false-flags is 1, but .* 3 at hard/],
  [`difficulty: insane\n${ROWS}`, /Line 1: difficulty must be/],
  ["difficulty: easy\n. .\n. .", /Line 1: a difficulty is for boards of 4 to 10/],
  [`${CLEAN}\n. . \u001b]0 .`, /\\u001b/],
  ["", /no board/],
])("it refuses what is ambiguous (%#)", (text, message) => {
  expectError(() => parseView(text), "invalid-text", message);
});

test("totals that the cells contradict are impossible", () => {
  expectError(() => parseView(CLEAN.replace("true-flags: 1", "true-flags: 0")), "impossible-board", /1 T/);
  expectError(
    () => parseView(CLEAN.replace("false-flags: 1", "false-flags: 4")),
    "impossible-board",
    /3 hidden/,
  );
});

test("any view comes back from its text", () => {
  const side = fc.integer({ min: 1, max: 6 });
  const cell = fc.record({ row: fc.nat(5), column: fc.nat(5) });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.array(cell), (rows, columns, seed, cells) => {
      const flags = Math.floor((rows * columns) / 6);
      const counts =
        rows > 3 && columns > 3 ? { difficulty: "hard" } : { falseFlags: flags, trueFlags: flags };
      let field = Field.create({ rows, columns, seed, ...counts });
      for (const [index, position] of cells.entries())
        field = field[index % 3 ? "reveal" : "mark"](position).game;
      expect(parseView(formatView(field.view()))).toEqual(field.view());
    }),
    { numRuns: 500 },
  );
});

test("a classic view is written with its mines and one digit a clue, and reads back", () => {
  const { game } = Field.fromLayout(["..*.", "...."], { classic: true }).reveal({ row: 0, column: 0 });
  expect(formatView(game.view())).toBe("mines: 1\n0 1 . .\n0 1 . .");
  const pasted = "Minefield: 2 by 4 (mines: 1)\n   1 2 3 4\n 1 0 1 . .\n 2 0 1 . .\nRow (1-2): ";
  for (const text of [pasted, "Mines = 1\n01..\n01.."]) expect(parseView(text)).toEqual(game.view());
});

// Narrow boards give rows such as "1 2", which look like column numbers.
test("every position of a narrow classic game reads back", { tags: ["slow"] }, () => {
  for (let seed = 0; seed < 600; seed++) {
    const [rows, columns] = [2 + (seed % 5), 1 + (seed % 3)];
    let field = Field.create({ rows, columns, mines: 1 + (seed % Math.min(4, rows * columns - 1)), seed });
    for (let cell = seed % 2; cell < rows * columns; cell++) {
      field = field.reveal({ row: Math.floor(cell / columns), column: cell % columns }).game;
      expect(parseView(formatView(field.view()))).toEqual(field.view());
    }
  }
});

test("mines must fit their board, and are only a remark beside the flag totals", () => {
  expectError(() => parseView("mines: 3\n1 . ."), "impossible-board", /2 hidden cells cannot hold 3 mines/);
  expectError(() => parseView("mines: lots\n1 . ."), "invalid-text", /Line 1: mines must be a whole number/);
  expectError(() => parseView("mines: 1\n1/1 . ."), "invalid-text", /no true-flags/);
  expect(parseView(`mines: 7\n${CLEAN}`)).toEqual(parseView(CLEAN));
});

test("under mines an F is the player's flag, and the mine that was hit is @, or * under the command's title", () => {
  expect(parseView("mines: 2\n1F..\n....")).toEqual(parseView("mines: 2\n1!..\n...."));
  const lost = Field.fromLayout(["*.."], { classic: true }).reveal({ row: 0, column: 0 }).game.view();
  expect(formatView(lost)).toBe("mines: 1\n@ . .");
  for (const text of [formatView(lost), "Minefield: 1 by 3 (mines: 1)\n   1 2 3\n 1 * . ."])
    expect(parseView(text)).toEqual(lost);
  expectError(
    () => parseView("false-flags: 1\ntrue-flags: 0\n2FF."),
    "impossible-board",
    /a mark is written !/,
  );
});

test("spaces that could be cells showing 0 are refused, and an indent that can be nothing else is not", () => {
  const head = "false-flags: 1\ntrue-flags: 0\n";
  for (const rows of ["  1.\n  1.", "  1 .\n  1 ."])
    expectError(() => parseView(head + rows), "invalid-text", /Line 3: the spaces in this row may be cells/);
  for (const rows of [
    "  .1\n  .1",
    " 1.\n1. ",
    "  01.\n  01.",
    " 1 .\n 1 .",
    "  1/0 .\n  1/0 .",
    "\t1.\n\t1.",
  ])
    expect(parseView(head + rows).rows).toBe(2);
  expect(parseView(`${head}1.\n1.`.replace(/^/gm, "    ")).columns).toBe(2);
});

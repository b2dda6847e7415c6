import { Yard } from "@digfield/bonedig";
import { expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { Match, readFile, readSave } from "../../src/index.ts";

test("a board in text is a view-only match, and a save is a match", () => {
  const board = readFile("false-flags: 1\ntrue-flags: 1\n1/0 . .");
  expect([board.game.name, board.playable, board.odds()[1].chances]).toEqual([
    "truefalse",
    false,
    [[null, 0, 1]],
  ]);
  board.view().cells.pop();
  expect(board.view().cells).toHaveLength(1);
  const save = Yard.create().save();
  expect(readFile(`\`\`\`json\n${JSON.stringify(save)}\n\`\`\``).save()).toEqual(save);
});

test("a save is read whatever its seed holds", () => {
  const save = Yard.create({ seed: '\\",{'.repeat(10) }).save();
  expect(readSave(JSON.stringify(save)).save().layout).toEqual(save.layout);
});

test("what is neither is refused with its cause", () => {
  expectError(() => readFile(7), "invalid-text", /must be a string/);
  expectError(() => readFile('{"format":'), "invalid-save", /JSON/);
  expectError(() => readSave(`{${" ".repeat(2 ** 25)}}`), "limit-exceeded", /32 MB/);
  expectError(() => readSave("lines: 2\n..\n.."), "foreign-save", /not JSON/);
});

test("a view that is shown keeps what text does not say", () => {
  const view = Match.create({ game: "minesweeper", seed: 1 }).view();
  expect([view.firstClick, Match.showing(view).view()]).toEqual(["safe", view]);
});

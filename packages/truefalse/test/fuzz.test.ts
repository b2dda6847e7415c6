import { expect, test } from "vitest";
import { damagedJson, damagedText, fuzz } from "../../tooling/test/fuzz.ts";
import { Field, formatView, parseView } from "../src/index.ts";
import save from "./fixtures/save-v1.json";

test("any text is a view that reads back the same, or a named error", { tags: ["slow"] }, () =>
  fuzz(
    damagedText(
      "false-flags: 1\ntrue-flags: 1\n1/0 1/0 0/0\n! 1/1 0/0\nT 1/1 0/0",
      'Mine\r\nDifficulty:,easy,,\r\n.,.,.,.\r\n.,"1/1",.,.\r\n.,.,.,.\r\n.,.,.,.\r\n',
      "Field: 2 by 2 (false-flags: 1, true-flags: 0)\n     1   2\n 1 1/0  . \n 2  .   . \nRow (1-2): ",
    ),
    (text) => {
      const view = parseView(text);
      expect(parseView(formatView(view))).toEqual(view);
    },
  ),
);

test("any save is the game that its layout and moves play, or a named error", () =>
  fuzz(damagedJson(save), (saved) => {
    const field = Field.load(saved);
    const opened = Field.fromLayout(saved.layout).reveal(saved.opening).game;
    const replayed = saved.moves.reduce((game, { kind, position }) => game[kind](position).game, opened);
    expect([field.view().cells, field.status]).toEqual([replayed.view().cells, replayed.status]);
    expect(field.moves()).toEqual(saved.moves);
  }));

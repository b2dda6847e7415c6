import { expect, test } from "vitest";
import { damagedJson, damagedText, fuzz } from "../../tooling/test/fuzz.ts";
import { formatView, parseView, Yard } from "../src/index.ts";
import save from "./fixtures/save-v1.json";
import seaSave from "./fixtures/save-v2.json";

test("any text is a view that reads back the same, or a named error", () =>
  fuzz(
    damagedText(
      "lines: 3 2\n. X o\n. X .\no . .",
      'Mine\r\nlines:;2;\r\n.;X;\r\n"o";.;\r\n',
      "lines: 2 1\ntouching: no\nsunk: A1-B1\n# # .\n. . o\n. . .",
      "Sea: 2 of 3 ships sunk in 3 shots (lines: 2 1 1)\n    A  B\n 1  #  #\n 2  #  .\n",
      "Yard: 1 of 2 bones found in 1 dig (lines: 2)\n    1  2\n 1  X  .\n 2  .  .\nRow (1-2): ",
    ),
    (text) => {
      const view = parseView(text);
      expect(parseView(formatView(view))).toEqual(view);
    },
  ));

test("any save is the game that its layout and moves play, or a named error", () =>
  fuzz(damagedJson(save), (saved) => {
    const yard = Yard.load(saved);
    const replayed = saved.moves.reduce((game, at) => game.dig(at).game, Yard.fromLayout(saved.layout));
    expect([yard.view(), yard.moves().length]).toEqual([replayed.view(), saved.moves.length]);
  }));

test("any save of Battleship is a game that saves and loads the same, or a named error", () =>
  fuzz(damagedJson(seaSave), (saved) => {
    const yard = Yard.load(saved);
    expect(Yard.load(yard.save()).view()).toEqual(yard.view());
  }));

import { expect, test } from "vitest";
import { damagedJson, damagedText, fuzz } from "../../tooling/test/fuzz.ts";
import { formatView, parseView, Yard } from "../src/index.ts";
import save from "./fixtures/save-v1.json";

test("any text is a view that reads back the same, or a named error", () =>
  fuzz(
    damagedText(
      "lines: 3 2\n. X o\n. X .\no . .",
      'Mine\r\nlines:;2;\r\n.;X;\r\n"o";.;\r\n',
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

import { Match } from "@digfield/play";
import { expect, test } from "vitest";
import { screenLines } from "../../src/draw/screen.ts";
import { ScreenController } from "../../src/play/controller.ts";

const state = new ScreenController({ match: Match.create() }, "Hello.").state();

test("at any size the screen fills the window exactly, or says that it has no room", () => {
  const fitting = [];
  for (let rows = 1; rows < 40; rows++) {
    for (let columns = 1; columns < 100; columns++) {
      const lines = screenLines(state, { rows, columns }, false);
      if (!lines) continue;
      fitting.push(`${rows} by ${columns}`);
      expect([lines.length, lines.filter((line) => line.length > columns)]).toEqual([rows, []]);
    }
  }
  expect(fitting).toEqual(expect.arrayContaining(["24 by 80", "17 by 80", "24 by 43"]));
  expect(fitting).not.toContain("24 by 42");
});

test("every word of a long hint can be read, a page at a time", () => {
  const words = Array.from({ length: 400 }, (_, index) => `w${index}`);
  const pages = [0, 1, 2, 3, 4].map((page) =>
    screenLines(
      { ...state, table: state.table.say(words.join(" ")), page },
      { rows: 24, columns: 80 },
      false,
    ).join(" "),
  );
  expect(pages[0]).toContain("(1 of 4: Tab for more)");
  expect([pages.slice(0, 4).join(" ").match(/w\d+/g), pages[4]]).toEqual([words, pages[0]]);
});

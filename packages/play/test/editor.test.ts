import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { Editor, Match, readFile } from "../src/index.ts";
import { de } from "../src/locales/index.ts";

const at = (row, column) => ({ row, column });
const reasons = (editor) => editor.faults(editor.clash()).map(({ reason }) => reason);
const sunk = (editor) => editor.match.view().sunk.map(Object.values).map(String);

test("an edit returns a new editor, whose match has the odds, and is undone and redone", () => {
  const blank = Editor.of({ game: "minesweeper", rows: 1, columns: 4, mines: 1 });
  const edited = blank.set(at(0, 1), 1);
  expect(edited.match.odds()[0].chances).toEqual([[0.5, null, 0.5, 0]]);
  expect(blank.cells).toEqual([["hidden", "hidden", "hidden", "hidden"]]);
  expect(edited.set(at(0, 1), 1)).toBe(edited);
  expect(blank.undo()).toBe(blank);
  expect(edited.undo().cells).toEqual(blank.cells);
  expect(edited.undo().redo().cells).toEqual(edited.cells);
  expect(edited.undo().set(at(0, 0), "flag").canRedo).toBe(false);
  const cut = edited.configure({ rows: 2, columns: 1 });
  expect(cut.cells).toEqual([["hidden"], ["hidden"]]);
  expect(cut.undo().cells).toEqual(edited.cells);
});

const GAMES = [
  { game: "minesweeper" },
  { game: "minesweeper", neighbours: "hex", wrap: true, rows: 8 },
  { game: "truefalse", start: "safe", neighbours: "knight" },
  { game: "battleship", fleet: "russian" },
  { game: "battleship" },
  { game: "bonedig" },
];

test.each(GAMES)("a position of %o keeps its view through the editor and its link", (options) => {
  let match = Match.create({ ...options, seed: "edit" });
  for (let cell = 0; cell < 64; cell++) {
    const next = match.play("reveal", at(cell >> 3, cell & 7)).game;
    if (next.status === "playing") match = next;
  }
  const text = Editor.of(match).format();
  expect(encodeURIComponent(text)).toBe(text);
  const { difficulty, ...view } = match.view();
  expect(Editor.parse(text).match.view()).toMatchObject(view);
  expect(Editor.parse(Editor.of(options).format()).settings).toEqual(Editor.of(match).settings);
});

test("random edits never throw, and each result survives its link", () => {
  const random = new Random(24);
  const VALUES = {
    minesweeper: ["hidden", "flag", "mine", 0, 1, 2, 8],
    truefalse: ["hidden", "flag", "treasure", "0/0", "1/1", "1/0"],
    battleship: ["hidden", "miss", "hit", "sunk", "sunk"],
    bonedig: ["hidden", "miss", "hit"],
  };
  for (const options of GAMES) {
    let editor = Editor.of(options);
    for (let edit = 0; edit < 80; edit++) {
      const { rows, columns, lines } = editor.settings;
      const values = VALUES[options.game];
      const size = { rows: 1 + random.below(4) };
      const totals = lines
        ? { lines: [1 + random.below(3), 1], touching: random.below(2) > 0 }
        : { columns: 1 + random.below(4), mines: random.below(4) };
      editor =
        edit % 6 === 0
          ? editor.configure({ ...size, ...totals })
          : editor.set(at(random.below(rows), random.below(columns)), values[random.below(values.length)]);
      const clash = editor.clash();
      const copy = Editor.parse(editor.format());
      expect([copy.tiles(clash), copy.faults(clash)]).toEqual([editor.tiles(clash), editor.faults(clash)]);
      expect(editor.match === undefined).toBe(editor.faults().length > 0);
      if (!clash) editor.match?.odds();
    }
  }
});

test("a link that is cut off, or has any character changed, is refused", () => {
  const text = Editor.of({ cells: [[1, "flag", "hidden", 0]] }, { unsure: [at(0, 3)] }).format();
  expect(Editor.parse(text)).toMatchObject({ unsure: [at(0, 3)], settings: { mines: null } });
  for (let index = 0; index < text.length; index++) {
    expect(() => Editor.parse(text.slice(0, index))).toThrow("cut off or damaged");
    expect(() => Editor.parse([...text].with(index, "Z").join(""))).toThrow("cut off or damaged");
  }
});

test("one correction fixes a group as one undo, and there is no match while anything is in doubt", () => {
  const cells = [[7, "hidden", 7, "hidden", 7, 3, "hidden"]];
  const editor = Editor.of({
    cells,
    groups: [[0, 1, 0, 1, 0, 2, 1]],
    unsure: [at(0, 5), at(0, 2), at(0, 0)],
  });
  expect(editor.tiles()[0][0]).toMatchObject({ light: "unsure", spoken: expect.stringMatching(/unsure$/) });
  const fixed = editor.set(at(0, 2), 1);
  expect(fixed.cells).toEqual([[1, "hidden", 1, "hidden", 1, 3, "hidden"]]);
  expect(fixed.narration()).toMatch(/^Set 3 cells that look the same/);
  expect(fixed.withMessages(de).narration()).toMatch(/^3 gleich aussehende Felder/);
  expect(fixed.undo()).toMatchObject({ cells, unsure: editor.unsure });
  expect(fixed.set(at(0, 0), 2).cells[0].slice(0, 3)).toEqual([2, "hidden", 1]);
  expect(editor.set(at(0, 4), 1).set(at(0, 0), 2).cells[0][4]).toBe(1);
  expect(editor.confirm(at(0, 0))).toMatchObject({ cells, unsure: [at(0, 5)] });
  expect(fixed.configure({ mines: 3 }).match).toBeUndefined();
  const checked = fixed.set(at(0, 5), 1).set(at(0, 4), 0);
  expect([reasons(checked), checked.match]).toEqual([["no-total"], undefined]);
  expect(checked.configure({ mines: 2 }).match.odds()[0].chances[0][3]).toBe(0);
});

test("a missing total is asked for with the standard level's, and a wrong one is named as the cause", () => {
  const expert = Editor.of({ game: "minesweeper", level: "expert" }, { mines: null });
  expect(expert.faults()[0].text).toMatch(/has 99\.$/);
  expect(expert.configure({ rows: 30, columns: 16 }).suggestedMines).toBe(99);
  expect(expert.configure({ rows: 15 }).suggestedMines).toBeUndefined();
  const row = Editor.of({ cells: [["hidden", 1, "hidden"]], mines: 2 });
  expect(reasons(row)).toEqual(["totals"]);
  expect(row.configure({ mines: 3 }).faults()[0].text).toMatch(/^The total is the cause/);
  const clashing = Editor.of({ cells: [[1, "hidden", 0, "hidden", "hidden"]] });
  expect(reasons(clashing)).toEqual(["clues", "no-total"]);
  expect(
    clashing
      .tiles(clashing.clash())[0]
      .map(({ light }) => light === "clash")
      .join(),
  ).toBe("true,false,true,false,false");
});

test("ships are sunk by their hits or cell by cell, and one that the fleet lacks is told and kept", () => {
  const sea = Editor.of({ game: "battleship", lines: [3, 2, 2] });
  const first = sea.set([at(0, 0), at(0, 1), at(0, 2)], "hit").set(at(0, 1), "sunk");
  expect(sunk(first)).toEqual(["0,0,3,false"]);
  const touching = first.set([at(0, 3), at(0, 4)], "hit").set(at(0, 3), "sunk");
  expect(sunk(Editor.parse(touching.format()))).toEqual(["0,0,3,false", "0,3,2,false"]);
  expect(reasons(touching.configure({ touching: false }))).toEqual(["ship"]);
  const begun = first.set(at(1, 1), "sunk");
  expect(begun.faults()[0].text).toBe("The fleet has no ship of 1 left for the sunk ship at B2.");
  expect(sunk(begun.set(at(2, 1), "sunk"))).toEqual(["0,0,3,false", "1,1,2,true"]);
  expect(sunk(first.set(at(0, 0), "miss"))).toEqual(["0,1,2,false"]);
});

test("a shape is kept, and one that does not work at a new size is told", () => {
  const hex = Editor.of({ game: "minesweeper", neighbours: "hex", wrap: true, rows: 8 });
  expect(reasons(hex.configure({ rows: 7 }))).toEqual(["shape"]);
  expect(hex.configure({ rows: 7 }).configure({ rows: 6 }).match.shape).toEqual(hex.shape);
  const holed = Editor.of({ cells: [["hole", 1, "hidden", "hidden"]], mines: 1 });
  expect(holed.set(at(0, 0), 1)).toBe(holed);
  expect(Editor.parse(holed.format()).match.shape).toEqual({ holes: [at(0, 0)] });
});

test("bad input gets an error that names it", () => {
  const editor = Editor.of(readFile("mines: 1\n. 1 . ."));
  expect(() => editor.set(at(1, 0), 1)).toThrow("a cell of the board");
  expect(() => editor.set(at(0, 0), "hit")).toThrow("a cell of Minesweeper");
  expect(() => editor.configure({ rows: 101 })).toThrow("rows must be a whole number from 1 to 100");
  expect(() => editor.configure({ lines: [2] })).toThrow('no option "lines"');
  expect(() => Editor.of({ cells: [[1, 9]] })).toThrow("cells[0][1]");
  expect(() => Editor.of({ cells: [[1], [1, 1]] })).toThrow("cells[1]");
  expect(() => Editor.of({ cells: [[1]] }, { groups: [] })).toThrow("groups");
});

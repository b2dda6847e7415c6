import { GAMES, Match, readFile, Table } from "@digfield/play";
import { expect, test } from "vitest";
import { boardText } from "../../src/draw/boards.ts";
import { cellWidths, gridWidth } from "../../src/draw/grid.ts";
import { screenLines } from "../../src/draw/screen.ts";

const SETTINGS = { minesweeper: { rows: 8, columns: 11, mines: 14 }, battleship: { size: 10 } };

/** A finding, a chance or the end of the game is drawn over a mark. */
const unmarked = ({ cells, status }) =>
  JSON.stringify([status, cells]).replaceAll('"marked":true', '"marked":false');

/** A game by hints, with a mark, and the same game played blindly to its end. */
function matchesOf({ name, losable }, seed) {
  const matches = [Match.create({ game: name, seed, ...SETTINGS[name] })];
  for (let hint = matches[0].hint(); hint; hint = matches.at(-1).hint())
    matches.push(matches.at(-1).play("reveal", hint.position).game);
  const some = matches.filter((_, index) => index % 7 === 3 || index === matches.length - 1);
  if (!losable) return some;
  let blind = matches[1];
  const cells = blind.tiles().flatMap((tiles, row) => tiles.map((_, column) => ({ row, column })));
  for (const at of cells.slice(-9)) blind = blind.play("mark", at).game;
  some.push(blind);
  for (const at of cells) blind = blind.play("reveal", at).game;
  return [...some, blind];
}

function expectReadsBack(game, seed) {
  for (const match of matchesOf(game, seed)) {
    expect(unmarked(readFile(boardText(match, true)).view())).toBe(unmarked(match.view()));
    const plain = Table.of(match);
    const tables = [
      plain,
      plain.nudge(),
      plain.hint(),
      plain.hint().why(),
      plain.solve().why().why(),
      plain.nextOdds(),
    ];
    for (const table of match.view().status === "playing" ? tables : [plain, plain.review()]) {
      for (const width of cellWidths(game)) {
        const state = { table, cursor: { row: 1, column: 2 }, page: 0, keys: ["q quit"] };
        const screen = screenLines(
          state,
          { rows: 40, columns: gridWidth(table.tiles(), width) },
          width === 3,
        ).join("\n");
        expect(() => readFile(screen), screen).not.toThrow();
        expect(unmarked(readFile(screen).view()), screen).toBe(unmarked(table.shown.view()));
      }
    }
  }
}

test.each(GAMES)("all that $title prints reads back, at each width and whatever the coach shows", (game) => {
  expectReadsBack(game, 1);
});

test.each(GAMES)("$title reads back on more boards", { tags: ["slow"] }, (game) => {
  for (const seed of [2, 3]) expectReadsBack(game, seed);
});

test("an assumption has its own symbols at each width, and reads back as covered", () => {
  const match = readFile(
    `mines: 15\n${[".2", ".4.4.2", "", ".2.4.2", "1", ""].map((row) => row.padEnd(12, ".")).join("\n")}`,
  );
  const table = Table.of(match).hint().why(3);
  for (const width of cellWidths(match.game)) {
    const state = { table, cursor: { row: 0, column: 0 }, page: 0, keys: ["q quit"] };
    const screen = screenLines(state, { rows: 60, columns: gridWidth(table.tiles(), width) }, false).join(
      "\n",
    );
    expect(
      screen
        .match(/[✕✓]\??|[⊗○]/g)
        .sort()
        .join(""),
    ).toBe(width === 1 ? "⊗⊗○○○○○" : "✓?✓?✓?✓?✓?✕?✕?");
    expect(readFile(screen).view()).toEqual(match.view());
  }
});

import { NeighbourTable, Random } from "@digfield/grid";
import { formatFile, Match, readFile, Table } from "@digfield/play";
import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { NAMED_SHAPES, randomHoles, randomShape } from "../../tooling/test/shapes.ts";
import { boardText, solutionText } from "../src/draw/boards.ts";
import { cellWidths, gridWidth } from "../src/draw/grid.ts";
import { screenLines } from "../src/draw/screen.ts";
import { movedCursor } from "../src/play/cursor.ts";
import { answers, fileOf, fullScreen, inProcess } from "./command.ts";

const RING = "neighbours: hex\n^ . . *\n . ^ ^ .\n* . . ^";
const saveOf = (text) => fileOf(formatFile(readFile(text), "save"));
const gridIn = (screen, rows) => screen.split("\n").slice(2, 2 + rows);

/** Returns a match with a shape that no settings express, which a new board takes from the one before. */
function matchOf(game, rows, columns, shape, seed) {
  const isHole = (row, column) => shape.holes.some((hole) => hole.row === row && hole.column === column);
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      isHole(row, column) ? { kind: "hole" } : { kind: "hidden", marked: false },
    ),
  );
  const totals = game === "minesweeper" ? { classic: true, trueFlags: 0 } : { trueFlags: 2 };
  return Match.showing({
    rows,
    columns,
    difficulty: null,
    falseFlags: 5,
    ...totals,
    status: "playing",
    shape,
    cells,
  }).another({ seed });
}

function expectReadsBack(match) {
  const seen = ({ cells, shape, status }) => ({ cells, shape, status });
  expect(seen(readFile(boardText(match, true)).view())).toEqual(seen(match.view()));
  const plain = Table.of(match);
  for (const table of match.status === "playing" ? [plain, plain.hint().why(), plain.nextOdds()] : [plain]) {
    for (const width of cellWidths(match.game)) {
      const columns = Math.max(gridWidth(table.tiles(), width, match.shape.neighbours === "hex"), 20);
      const state = {
        table,
        cursor: match.hint()?.position ?? match.moves()[0].position,
        page: 0,
        keys: ["q quit"],
      };
      const screen = screenLines(state, { rows: 60, columns }, width === 3)
        .map((line) => line.trimEnd())
        .join("\n");
      expect(() => readFile(screen), screen).not.toThrow();
      expect(seen(readFile(screen).view()), screen).toEqual(seen(match.view()));
    }
  }
}

test.each(["minesweeper", "truefalse"])(
  "all that a shaped game of %s prints reads back as that shape",
  (game) => {
    const random = new Random(game);
    const [rows, columns] = [4, 11];
    const emptyRow = Array.from({ length: columns }, (_, column) => at(1, column));
    const shapes = [
      ...NAMED_SHAPES.map((shape) => ({ ...shape, holes: randomHoles(random, rows, columns, 8) })),
      { neighbours: "hex", holes: [] },
      { neighbours: "hex", holes: emptyRow },
      randomShape(random, rows, columns),
    ];
    for (const [seed, shape] of shapes.entries()) {
      const start = matchOf(game, rows, columns, shape, seed);
      expectReadsBack(start.play("reveal", start.hint().position).game);
      expectReadsBack(start.autoplay());
    }
  },
);

test("a printed board is read with ^C after it, and with its holes written in", () => {
  const board = readFile("^ . *\n. . ^");
  expect(readFile(`${boardText(board, false)}\n^C`).shape).toEqual(board.shape);
  expect(readFile(`${board.heading()}\n^ . .\n. . ^`).shape).toEqual(board.shape);
});

test("a printed board whose spaces were collapsed is refused, as its holes are lost", () => {
  const printed = boardText(readFile("^ . *\n. . ^"), false);
  expectError(() => readFile(printed.replace(/ +/g, " ")), "invalid-text", /its holes cannot be found/);
});

test("hex rows are staggered and holes are blank, in the grid and in the solution", () => {
  const rows = (text) => text.split("\n").map((line) => line.trimEnd());
  expect(rows(boardText(readFile(RING), false))).toEqual([
    "Minefield: 3 by 4 (mines: 2, neighbours: hex, holes: 4)",
    "     1   2   3   4",
    " 1       .   .   .",
    " 2     .           .",
    " 3   .   .   .",
  ]);
  expect(rows(solutionText(readFile(RING))).slice(2)).toEqual([
    " 1       .   .   *",
    " 2     .           .",
    " 3   *   .   .",
  ]);
});

test("the cursor starts on a cell, passes over holes, and has braces around its neighbours", async () => {
  const { press, ended } = fullScreen(["minesweeper", "--save", saveOf(RING)]);
  expect(gridIn(await press(), 3)).toEqual([" 1    [ . ] . } .", " 2  { . }         .", " 3  .   .   ."]);
  expect(gridIn(await press("j"), 3)[2]).toBe(" 3{ . [ . ] . }");
  expect(gridIn(await press("hkl"), 3)[1]).toBe(" 2    .         [ . ]");
  await press("q");
  await ended;
});

test("on a wrapped board the neighbours are shown only at an edge", async () => {
  const { press, ended } = fullScreen("minesweeper --wrap --rows 4 --columns 4 --mines 2");
  expect(gridIn(await press(), 4)).toEqual([
    " 1[ . ] . } . { . }",
    " 2{ . | . } . { . }",
    " 3  .   .   .   .",
    " 4{ . | . } . { . }",
  ]);
  expect(gridIn(await press("jl"), 4).join("")).not.toContain("{");
  await press("q");
  await ended;
});

test("a wrapped hex board of expert's size fits in 80 by 24", async () => {
  const { press, ended } = fullScreen("minesweeper --level expert --neighbours hex --wrap");
  expect(await press()).toContain("Minefield: 16 by 30");
  await press("q");
  await ended;
});

test("the arrows reach every cell, whatever the holes", () => {
  const random = new Random("arrows");
  for (let run = 0; run < 60; run++) {
    const table = NeighbourTable.of(5, 6, { holes: randomHoles(random, 5, 6, 30) });
    const cells = Array.from({ length: 30 }, (_, cell) => at(Math.floor(cell / 6), cell % 6)).filter((cell) =>
      table.contains(cell),
    );
    const start = cells[random.below(cells.length)];
    const reached = new Map([[JSON.stringify(start), start]]);
    for (const from of reached.values())
      for (const step of [
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ]) {
        const next = movedCursor(table, from, step);
        reached.set(JSON.stringify(next), next);
      }
    expect(new Set(reached.values())).toEqual(new Set(cells));
  }
});

test("a move on a hole is refused as that", async () => {
  const { stdout } = await inProcess(["minesweeper", "--save", saveOf(RING)], "1 1\nquit\n");
  expect(stdout).toContain("Row 1, column 1 is a hole");
});

test("no key or command leads to a wrapped hex board with an odd number of rows", async () => {
  const { press, ended } = fullScreen("minesweeper --neighbours hex --wrap --rows 8");
  expect(await press("d")).toMatch(/Level: i for intermediate, e for expert .* Not beginner/);
  expect(await press("b")).toContain("The level is unchanged.");
  expect(await press("s7 7 5\r")).toContain(
    "Try another size: wrapped hexagons need an even number of rows.",
  );
  expect(await press("6 7 5\r")).toContain("Minefield: 6 by 7 (mines: 5, neighbours: hex, wrap: yes)");
  await press("q");
  await ended;
  const { stdout } = await inProcess("minesweeper --neighbours hex", "wrap true\nquit\n");
  expect(stdout).toContain("The board is unchanged: wrapped hexagons need an even number of rows.");
  expect(await inProcess("minesweeper --neighbours hex --wrap")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("even number"),
  });
});

test("JSON lines and simulate take the flags", async () => {
  const [{ view }] = await answers("truefalse --neighbours knight --wrap", []);
  expect(view.shape).toEqual({ neighbours: "knight", wrap: true });
  const simulate = async (flags) =>
    (await inProcess(`simulate minesweeper --games 4 --threads 1 --seed 1 --json ${flags}`)).stdout;
  expect(await simulate("--neighbours hex")).not.toBe(await simulate(""));
});

test("the file commands take shaped text and saves, and other programs' formats refuse them", async () => {
  const save = fileOf(formatFile(readFile(RING).autoplay(), "save"));
  for (const command of ["analyze", "solve", "review"])
    for (const file of [fileOf(RING), save])
      expect(await inProcess([command, file])).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("neighbours: hex, holes: 4"),
      });
  const { stdout } = await inProcess(["convert", save, "--to", "text"]);
  expect(readFile(stdout).shape).toEqual(readFile(RING).shape);
  for (const format of ["mbf", "mine", "pttacg", "tatham", "rawvf"])
    expect(await inProcess(["convert", save, "--to", format])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`The ${format} format is only for the ordinary square grid`),
    });
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { NAMED_SHAPES, randomHoles, randomShape } from "../../../tooling/test/shapes.ts";
import { read, WRITABLE_FORMATS, write, writeReplay } from "../../src/formats/index.ts";
import { Field, formatCell, formatView, parseView } from "../../src/index.ts";

/** Lines are written with " / " between them. */
const text = (lines) => lines.replaceAll(" / ", "\n");
const READERS = [parseView, (written) => read(written).view];

function refuses(lines, message) {
  for (const reader of READERS) expectError(() => reader(text(lines)), "invalid-text", message);
}

/** A game of a random shape after some random moves, which may have won or lost it. */
function randomGame(random, classic) {
  const [rows, columns] = [1 + random.below(8), 1 + random.below(8)];
  const named = NAMED_SHAPES[random.below(NAMED_SHAPES.length + 3)];
  const shape = named
    ? { ...named, holes: randomHoles(random, rows, columns, random.below(2) * random.below(rows * columns)) }
    : randomShape(random, rows, columns);
  if (shape.neighbours === "hex" && rows % 2 === 1) shape.wrap = false;
  const isHole = (row, column) => shape.holes.some((hole) => hole.row === row && hole.column === column);
  const letters = classic ? "...F" : "....FT";
  const layout = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      isHole(row, column) ? "." : letters[random.below(letters.length)],
    ).join(""),
  );
  const safeCells =
    layout.join("").replaceAll("F", "").length - new Set(shape.holes.map(JSON.stringify)).size;
  if (safeCells === 0) return randomGame(random, classic);
  let game = Field.fromLayout(layout, { classic, shape });
  for (let moves = random.below(2 * rows * columns); moves > 0; moves--) {
    const cell = at(random.below(rows), random.below(columns));
    const isMarked = layout[cell.row][cell.column] === "F" && random.below(30) > 0;
    game = game[isMarked ? "mark" : "reveal"](cell).game;
  }
  return game;
}

test("a view of any shape is read back from its text, with or without the stagger", () => {
  const random = new Random("shaped text");
  for (let run = 0; run < 300; run++) {
    const view = randomGame(random, run % 2 === 0).view();
    const written = formatView(view);
    for (const reader of view.classic ? READERS : [parseView])
      for (const each of [written, written.replace(/^ +/gm, "")]) expect(reader(each), each).toEqual(view);
  }
});

test("hex rows are staggered, and a hole is ^", () => {
  const shape = { neighbours: "hex", wrap: true, holes: [at(0, 0)] };
  const written = (classic) =>
    formatView(Field.fromLayout(["..F", "..."], { classic, shape }).reveal(at(0, 1)).game.view());
  expect(written(true)).toBe(text("mines: 1 / neighbours: hex / wrap: yes / holes: 1 / ^ 1 . /  . . ."));
  expect(written(false).split("\n").slice(-2)).toEqual(["^   1/0 .", "  .   .   ."]);
  expect(formatCell({ kind: "hole" })).toBe("^");
});

test("a difficulty counts the cells, and not the holes", () => {
  const holes = Array.from({ length: 40 }, (_, index) => at(index % 10, Math.floor(index / 10)));
  const view = Field.create({ rows: 10, columns: 10, difficulty: "hard", shape: { holes }, seed: 1 }).view();
  expect(parseView(formatView(view))).toEqual(view);
  expect(parseView(formatView(view).replace(/.*-flags.*\n/g, ""))).toEqual(view);
});

test.each([
  ["Neighbors = HEX / A hexagonal board", { neighbours: "hex" }],
  ["neighbours: square / wrap: no", undefined],
  ["wrap,TRUE,, / On a torus", { wrap: true }],
  ["neighbours: (0, -1), (0, +1)", { neighbours: [at(0, -1), at(0, 1)] }],
  ["neighbours: none", { neighbours: [] }],
])("%s is a shape", (headers, shape) => {
  for (const reader of READERS)
    expect(reader(text(`${headers} / mines: 1 / . . / . .`)).shape).toEqual(shape);
});

test.each([
  ["neighbours: triangle / . . / . .", /Line 2: neighbours must be square, orthogonal, hex, knight or/],
  ["neighbours: 0,1 0 / . . / . .", /Line 2: neighbours must be a name .* or offsets/],
  ["neighbours: 0,1 / . . / . .", /Line 2: .* needs its opposite/],
  ["wrap: sideways / . . / . .", /Line 2: wrap must be yes or no/],
  ["neighbours: hex / wrap: yes / . .", /Line 2: .* even number/],
  ["neighbours: hex / On a torus / . . / . .", /Line 3: .* may change the rules/],
  ["holes: 2 / ^ . / . .", /Line 2: this line gives 2 holes, but the board has 1/],
  ["neighbours: hex /  1 . . / . . .", /Line 4: this row starts to the left/],
  ["neighbours: hex / 1 . . /  . . . /   . . .", /Line 4: this row starts to the left/],
  ["neighbours: knight / . .   . / .   . .", /Line 3: a space is not a cell/],
  ["1 . . /  . . . / . . .", /Line 2: .* staggered, as on a hex board.* "neighbours: hex"/],
])("%s is refused", (lines, message) => refuses(`mines: 1 / ${lines}`, message));

test("the command's hex grid is not read as a square one when its title is missing", () => {
  const grid = "     1   2   3 /  1 1/0  .   . /  2    .  1/0  . /  3  .   .   .";
  expectError(() => parseView(text(`false-flags: 1 / true-flags: 0 / ${grid}`)), "invalid-text", /staggered/);
});

test("a row of clues that counts up is no ruler where a corner has more neighbours", () => {
  for (const reader of READERS)
    expect(reader(text("mines: 5 / wrap: yes / 1 2 3 4 / . . . . / . . . .")).rows).toBe(3);
});

test("a ^ that points at a column, or that a header explains, is no hole", () => {
  for (const reader of READERS)
    expect(reader(text("mines: 1 / 1 . . . / . . . . /   ^")).shape).toBeUndefined();
  expect(read(text("mines: 1 / hidden: ^ / 1 ^ / ^ ^")).view).toEqual(
    parseView(text("mines: 1 / 1 . / . .")),
  );
});

test("other dialects, layouts and observations are read by the shape's neighbours", () => {
  // On the square grid this . would touch a hidden cell, and so could not be a 0.
  expect(read(text("neighbours: orthogonal / .1 / 1x"), { mines: 1 }).view.cells[0][0].falseNearby).toBe(0);
  for (const rows of ["^ . * /  . . .", "^ 1 * /  0 1 1"]) {
    const { game } = read(text(`neighbours: hex / ${rows}`));
    expect(game.save()).toEqual(
      Field.fromLayout(["..*", "..."], {
        classic: true,
        shape: { neighbours: "hex", holes: [at(0, 0)] },
      }).save(),
    );
  }
  for (const reader of READERS)
    expect(reader(text("mines: 1 / [[-4, 1], [-1, -1]]"))).toEqual(parseView(text("mines: 1 / ^ 1 / . .")));
});

test("other programs' formats refuse a shape by name", () => {
  const game = Field.fromLayout(["..*", "..."], { classic: true, shape: { wrap: true } }).reveal(
    at(0, 0),
  ).game;
  for (const format of WRITABLE_FORMATS)
    expectError(() => write(game, format), "invalid-option", new RegExp(`The ${format} format .*wrap: yes`));
  expectError(() => writeReplay(game, { times: [0] }), "invalid-option", /The rawvf format .*wrap: yes/);
});

import { Random } from "@digfield/grid";
import { describe, expect, test } from "vitest";
import { MAX_PIXELS, type Pixels, readPicture } from "../../src/picture/index.ts";
import { board, LEFT, type Paint, picture, position, rowsOf, SKINS, screenshot, TOP } from "./draw.ts";

const GAME = [
  "00001F....",
  "000012....",
  "111001....",
  "1F1001....",
  "111012....",
  "00001F....",
  "011112....",
  "01........",
];
const { bevelled } = SKINS;

function expectWhole(image: Pixels, rows: string[]): void {
  const reading = readPicture(image);
  expect(rowsOf(reading)).toEqual(rows);
  expect(reading.unsure).toEqual([]);
}

/** Every cell is right or is marked, and few are marked. */
function expectHonest(image: Pixels, rows: string[], mostUnsure: number): void {
  const reading = readPicture(image);
  const read = rowsOf(reading).map((row) => [...row]);
  for (const { row, column } of reading.unsure) read[row][column] = rows[row][column];
  expect(read.map((row) => row.join(""))).toEqual(rows);
  expect(reading.unsure.length).toBeLessThanOrEqual(mostUnsure);
}

function readingOrRefusal(image: Pixels) {
  try {
    return readPicture(image);
  } catch (error) {
    expect(error).toMatchObject({ code: "invalid-file" });
    return undefined;
  }
}

function withCell(rows: string[], row: number, column: number, character: string): string[] {
  return rows.map((text, index) =>
    index === row ? text.slice(0, column) + character + text.slice(column + 1) : text,
  );
}

describe.each(Object.entries(SKINS))("a skin that is %s", (_, skin) => {
  test("is read whole", () => expectWhole(screenshot(GAME, skin, 20), GAME));

  test.each([15.5, 18, 24.3, 37])(
    "is read whole with noise at a pitch of %d",
    { tags: ["slow"] },
    (pitch) => {
      const rows = position(Math.round(pitch), 12, 14);
      expectWhole(screenshot(rows, skin, pitch, 3), rows);
    },
  );
});

test("the bounds cover the cells, and a group has one label", () => {
  const { bounds, groups, cells } = readPicture(screenshot(GAME, SKINS["dark, in one ink"], 17.5));
  const wanted = { x: LEFT, y: TOP, width: 175, height: 140 };
  for (const side of ["x", "y", "width", "height"] as const)
    expect(Math.abs(bounds[side] - wanted[side])).toBeLessThan(1.5);
  expect(groups[0][5]).toBe(groups[5][5]);
  expect(new Set(groups.flat().map((group, cell) => `${group} ${cells.flat()[cell]}`)).size).toBe(
    new Set(groups.flat()).size,
  );
});

test("the high clues are read", () => {
  const rows = [
    "FFF.FFF..",
    "F8F.F7F..",
    "FFF.FF...",
    ".........",
    "FFF.FFF..",
    "F6F.F5F..",
    "F........",
    ".........",
  ];
  expectWhole(screenshot(rows, SKINS["dark, in one ink"], 24), rows);
});

test("an untouched board is all hidden", () => {
  const rows = new Array(9).fill(".........");
  expectWhole(screenshot(rows, bevelled, 16), rows);
  expectWhole(screenshot(rows, SKINS.checkered, 16), rows);
});

test("a question mark is a hidden cell, and a wrong flag is still a flag", () => {
  const rows = withCell(GAME, 0, 6, "F");
  expectWhole(screenshot(withCell(rows, 3, 8, "?"), bevelled, 24), rows);
});

test("a lost game shows its mines", () => {
  const rows = withCell(withCell(withCell(GAME, 7, 2, "*"), 2, 6, "*"), 4, 8, "*");
  expectWhole(screenshot(rows, bevelled, 24), rows);
});

test("coordinates beside a board are no part of it", () => {
  const rows = position(3, 8, 8);
  const plain = { ...bevelled, size: 0.4, tile: () => bevelled.window };
  const [tiles, ruler] = [board(rows, bevelled, 20), board(["12345678"], plain, 20)];
  const paint: Paint = (x, y) => (y < TOP && y > TOP - 20 ? ruler(x, y + 20) : tiles(x, y));
  expectWhole(screenshot(rows, bevelled, 20, 0, paint), rows);
});

test("a title between a board and the picture's edge is not taken for cut-off cells", () => {
  const paint = board(GAME, bevelled, 40);
  const isLetter = (x, y) => y > 4 && y < 28 && x > LEFT && x < LEFT + 300 && x % 9 < 3;
  expectWhole(
    picture(450, 400, (x, y) =>
      y >= 30 ? paint(x, y + TOP - 30) : new Array(3).fill(isLetter(x, y) ? 0 : 192),
    ),
    GAME,
  );
});

test.each([
  [12, 20],
  [40, 200],
  [40, 20],
])(
  "a board is found on a backdrop with squares of %d pixels, %d pixels in",
  { tags: ["slow"] },
  (side, left) => {
    const paint = board(GAME, bevelled, 24);
    const isWindow = (x, y) => x > left && x < left + 286 && y > 150 && y < 406;
    const backdrop = (x, y) => new Array(3).fill(x % side < 1 || y % side < 1 ? 170 : 250);
    expectWhole(
      picture(700, 560, (x, y) => (isWindow(x, y) ? paint(x - left, y - 150) : backdrop(x, y))),
      GAME,
    );
  },
);

test("a won game has no hidden cell", () => {
  const rows = ["000001F1", "11100111", "1F100000", "11101110", "00001F21", "0000112F"];
  expectWhole(screenshot(rows, bevelled, 20), rows);
});

test("a board is found in a large picture, and in a tight crop", { tags: ["slow"] }, () => {
  const paint = board(GAME, bevelled, 16);
  expectWhole(
    picture(1200, 800, (x, y) => paint(x - 700, y - 450)),
    GAME,
  );
  expectWhole(
    picture(160, 128, (x, y) => paint(x + LEFT, y + TOP)),
    GAME,
  );
});

test.each(Object.entries(SKINS))("a single clue is read on a skin that is %s", (_, skin) => {
  const rows = withCell(new Array(9).fill("........."), 4, 3, "2");
  expectHonest(screenshot(rows, skin, 20), rows, 1);
});

test("an outer line without lines between its cells is kept", () => {
  const rows = [
    ...new Array(4).fill("..........."),
    ".........21",
    ".F3F...2.10",
    "...1...F.20",
    "........F10",
    "......2..10",
  ];
  expectWhole(screenshot(rows, SKINS["without lines between open cells"], 20.3), rows);
});

describe("a skin with glyphs of its own", () => {
  const seeds = [1, 2, 3, 4, 5, 6];
  const drawn = (rows, glyphs, seed) => screenshot(rows, { ...bevelled, glyphs }, 17.3 + seed, 3);

  test.each(["O", "%"])("is read whole if it draws a zero as %s", (glyph) => {
    expectWhole(drawn(GAME, { 0: glyph }, 1), GAME);
  });

  test("has its flags in doubt if they look like mines, but the game is not lost", () => {
    expectHonest(drawn(GAME, { F: "*" }, 1), GAME, 3);
  });

  test.each([1, 2, 3])(
    "has an illegible digit in doubt, and the zeros that it hides, on board %d",
    (seed) => {
      const rows = position(seed, 9, 9, 6);
      expectHonest(drawn(rows, { 2: "%" }, seed), rows, 81);
    },
  );

  describe.each([{ 0: "O" }, { 0: "%" }, { F: "5" }, { F: "3" }, { "?": "%" }])("such as %o", (glyphs) => {
    test.each(seeds)("is never silently misread, on board %d", { tags: ["slow"] }, (seed) => {
      const rows = position(seed, 9, 12);
      const marked = rows.map((row, index) => (index < 2 ? row.replace(/\.$/, "?") : row));
      expectHonest(drawn(marked, glyphs, seed), rows, 30);
    });
  });

  test("is right whenever it has no doubts, on any tiles and at any stage of a game", {
    tags: ["slow"],
  }, () => {
    const random = new Random(3);
    const pick = (list) => list[random.below(list.length)];
    let sure = 0;
    for (let seed = 0; seed < 100; seed++) {
      const rows = position(seed, 8 + random.below(4), 8 + random.below(6), pick([3, 6, 20, 80]));
      const glyphs = pick([{}, {}, { 0: "O" }, { 0: "%" }, { F: "%" }, { ".": "O" }]);
      const image = screenshot(
        rows,
        { ...pick(Object.values(SKINS)), glyphs },
        16 + random.below(100) / 10,
        2,
      );
      const reading = readingOrRefusal(image);
      if (reading?.unsure.length !== 0) continue;
      expect({ seed, rows: rowsOf(reading) }).toEqual({ seed, rows });
      sure++;
    }
    expect(sure).toBeGreaterThan(60);
  });
});

describe("doubts", () => {
  test.each([
    [2, 1],
    [3, 8],
    [0, 1],
    [3, 1],
    [3, 5],
  ])("a pointer over row %d, column %d misleads nowhere", (row, column) => {
    const paint = board(GAME, bevelled, 20);
    const pointed: Paint = (px, py) => {
      const [x, y] = [px - LEFT - 20 * column - 6, py - TOP - 20 * row - 3];
      const depth = Math.min(x, (y - x) / 1.4, (17 - y - x / 2) / 1.1);
      return depth < 0 ? paint(px, py) : new Array(3).fill(depth < 1 ? 0 : 255);
    };
    expectHonest(screenshot(GAME, bevelled, 20, 0, pointed), GAME, 9);
  });

  test("a pressed cell is not taken for a zero", () => {
    expectHonest(screenshot(withCell(GAME, 3, 8, "0"), bevelled, 20), GAME, 1);
  });

  test.each([
    ["F", [210, 225, 70]],
    ["0", [15, 20, 25]],
  ])("a skin that shows %s only as a colour is never silently misread", (character, colour) => {
    const blank = GAME.map((row) => row.replaceAll(character, "."));
    const tile = (isOpen, x, y, row, column) =>
      GAME[row][column] === character && Math.min(x, y) > 0.08
        ? colour
        : bevelled.tile(isOpen, x, y, row, column);
    const count = GAME.join("").split(character).length - 1;
    expectHonest(screenshot(blank, { ...bevelled, tile }, 20), GAME, count);
  });

  test("a clue that no layout meets is marked", () => {
    const { unsure } = readPicture(screenshot(withCell(GAME, 2, 0, "2"), bevelled, 20));
    expect(unsure).toContainEqual({ row: 2, column: 0 });
  });

  test("clues that clash only together are marked", () => {
    const rows = ["........", "........", "11131111", "00000000", "00000000"];
    expect(readPicture(screenshot(rows, bevelled, 20)).unsure.length).toBeGreaterThan(0);
  });

  test("the border at which a board is cut off is marked", () => {
    const reading = readPicture(picture(LEFT + 8.5 * 20, 230, board(GAME, bevelled, 20)));
    expect(rowsOf(reading)).toEqual(GAME.map((row) => row.slice(0, 8)));
    expect(reading.unsure).toEqual(GAME.map((_, row) => ({ row, column: 7 })));
  });
});

describe("what is no board", () => {
  const random = new Random(2);
  const grey = (level: number): number[] => [level, level, level];
  const digits = Array.from({ length: 9 }, () =>
    Array.from({ length: 9 }, () => "12345678000"[random.below(11)]).join(""),
  );
  const hexagons: Paint = (x, y) => {
    const rows = [0, 1].map((step) => Math.floor(y / 21) + step);
    const [near, next] = rows
      .flatMap((row) =>
        [-1, 0, 1].map((step) =>
          Math.hypot(x - 24 * (Math.round(x / 24) + step + (row % 2) / 2), y - 21 * row),
        ),
      )
      .sort((a, b) => a - b);
    return grey(next - near < 2 ? 40 : 200);
  };
  test.each<[string, Paint, string]>([
    ["a blank image", () => grey(255), "it is blank"],
    ["noise", () => grey(random.below(256)), "no grid"],
    [
      "smooth shading",
      (x, y) => grey(128 + 60 * Math.sin(x / 17 + Math.cos(y / 23)) + 50 * Math.sin((x * y) / 900)),
      "No board was found",
    ],
    ["a spreadsheet", (x, y) => grey(x % 64 < 1 || y % 20 < 1 ? 200 : 255), "no grid"],
    ["a sudoku", board(digits, bevelled, 22), "do not show a Minesweeper position"],
    ["a hexagonal board", hexagons, "its cells are hexagons"],
  ])("%s is refused with the cause", (_, paint, cause) => {
    expect(() => readPicture(picture(260, 260, paint))).toThrow(
      expect.objectContaining({ code: "invalid-file", message: expect.stringContaining(cause) }),
    );
  });

  test.each([
    [1, 1],
    [500, 3],
    [9, 400],
  ])("a picture of %d by %d is refused", (width, height) => {
    expect(() => readPicture(picture(width, height, (x, y) => grey((x + y) % 10 < 2 ? 0 : 255)))).toThrow(
      "No board was found",
    );
  });

  test("too many pixels are refused before the data is looked at", () => {
    expect(() => readPicture({ width: MAX_PIXELS, height: 2, data: new Uint8Array(0) })).toThrow(
      "the limit is 40 million",
    );
  });

  test("data of the wrong length is refused", () => {
    expect(() => readPicture({ width: 2, height: 2, data: new Uint8Array(12) })).toThrow(
      "must be 16, four bytes a pixel, not 12",
    );
  });
});

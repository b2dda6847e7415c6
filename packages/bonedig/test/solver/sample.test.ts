import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { FLEETS, parseView, Yard } from "../../src/index.ts";
import { analyze, sample } from "../../src/solver/index.ts";

const code = (code) => expect.objectContaining({ code });

function dug(options, seed, digs) {
  let yard = Yard.create({ ...options, seed });
  const { size } = yard.view();
  const cells = new Random(seed).shuffle(Array.from({ length: size * size }, (_, cell) => cell));
  for (const cell of cells.slice(0, digs))
    yard = yard.dig({ row: Math.floor(cell / size), column: cell % size }).game;
  return yard;
}

/** A layout, whichever of two equal lines has which letter. */
function shapeOf(yard) {
  const letters = yard.save().layout.join("");
  return [...letters].map((letter) => (letter === "." ? "" : letters.indexOf(letter))).join();
}

test.each([
  [true, false],
  [true, true],
  [false, false],
  [false, true],
])("every layout is equally likely, by chi-squared: touching %s, announce %s", (touching, announce) => {
  const options = touching ? { size: 3, lines: [2, 2, 1] } : { size: 4, lines: [2, 2, 1] };
  for (let seed = 0; seed < 5; seed++) {
    const view = dug({ ...options, touching, announce }, seed, 1 + seed).view();
    const { layouts } = analyze(view);
    const seen = new Map();
    for (const shape of sample(view, { count: 25 * layouts, seed }).map(shapeOf))
      seen.set(shape, (seen.get(shape) ?? 0) + 1);
    expect(seen.size).toBe(layouts);
    const chiSquared = [...seen.values()].reduce((sum, times) => sum + (times - 25) ** 2 / 25, 0);
    expect(chiSquared).toBeLessThan(layouts + 4 * Math.sqrt(2 * layouts));
  }
});

const GAMES = [
  ["BoneDig", {}],
  ["standard", FLEETS.standard],
  ["Russian", FLEETS.russian],
];

test.each(GAMES)("samples agree with the odds: %s", (_, options) => {
  const view = dug(options, 1, 45).view();
  const count = 1000;
  const maps = sample(view, { count, seed: 1 }).map((yard) => yard.solution().toArray());
  const { exact, bone } = analyze(view);
  expect(exact).toBe(true);
  for (const [row, chances] of bone.entries()) {
    for (const [column, chance] of chances.entries()) {
      if (chance === null) continue;
      const share = maps.filter((map) => map[row][column]).length / count;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(5 * Math.sqrt((chance * (1 - chance)) / count));
    }
  }
});

test.each(GAMES)("a sample shows the view, and saves and loads, from start to end: %s", (_, options) => {
  for (let digs = 0; digs <= 100; digs += 10) {
    const view = dug(options, digs, digs).view();
    const [yard] = sample(view, { seed: digs });
    expect(yard.view()).toEqual(view);
    expect(Yard.load(JSON.parse(JSON.stringify(yard.save()))).view()).toEqual(view);
  }
});

test("a seed repeats its yards, and the lines keep their order", () => {
  const view = Yard.create({ lines: [2, 4, 3] }).view();
  const saves = (seed) => sample(view, { count: 3, seed }).map((yard) => yard.save());
  expect(saves(1)).toEqual(saves(1));
  expect(saves(1)).not.toEqual(saves(2));
  expect(sample(view)[0].view().lines).toEqual([2, 4, 3]);
});

test("what cannot be drawn is an error", () => {
  const view = parseView("lines: 3\nX.X\n...\n...");
  expect(() => sample({ ...view, lines: [2] })).toThrow(code("impossible-board"));
  expect(() => sample({ ...view, lines: [2 ** 53] })).toThrow(code("impossible-board"));
  expect(() => sample(view, { count: 1.5 })).toThrow(code("invalid-option"));
});

test("a yard too crowded for one sample is an error", { tags: ["slow"] }, () => {
  const full = Yard.create({ size: 6, lines: [1] }).view();
  const lines = new Array(36).fill(1);
  expect(() => sample({ ...full, lines }, { seed: 1 })).toThrow(code("limit-exceeded"));
});

test("samples are games of their own, though they share what was seen", () => {
  const view = dug({}, 1, 30).view();
  const yards = sample(view, { count: 3, seed: 1 });
  for (const yard of yards) {
    const loaded = Yard.load(yard.save());
    const play = (game) =>
      game
        .solution()
        .positions()
        .reduce((now, cell) => now.dig(cell).game, game.undo());
    expect(play(yard).view()).toEqual(play(loaded).view());
  }
  expect(yards.map((yard) => yard.view())).toEqual([view, view, view]);
});

test("draws that are too slow for so many are refused, and a few are still drawn", { tags: ["slow"] }, () => {
  const view = parseView(
    `lines: ${FLEETS.russian.lines.join(" ")}\ntouching: no\nsunk: none\n${"........\n".repeat(8)}`,
  );
  expect(() => sample(view, { count: 1000, seed: 1 })).toThrow(/This sea is too crowded for so many samples/);
  expect(sample(view, { seed: 1 })).toHaveLength(1);
});

test.each([
  [
    "lines: 3 2 2 1\nX....\n..X..\n.o...\n.....\n...X.",
    ["AC... ACD.. A.... ..... ..BB.", "D.... CCAAA ..... ..... ..BB."],
  ],
  [
    "lines: 3 2 1\ntouching: no\nsunk: E5\nX....\n.....\n.o...\n.....\n....#",
    ["AAA.. ..... ..... ..B.. ..B.C", "B.... B.... ..... AAA.. ....C"],
  ],
])("a seed keeps its samples (%#)", (text, layouts) => {
  const yards = sample(parseView(text), { count: 2, seed: 1 });
  expect(yards.map((yard) => yard.save().layout.join(" "))).toEqual(layouts);
});

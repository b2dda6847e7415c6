import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { reactive } from "../../../tooling/test/secrecy.ts";
import { FLEETS, Yard } from "../../src/index.ts";
import { analyze, autoplay, hint, review } from "../../src/solver/index.ts";
import { RULES } from "./small-views.ts";

const dug = (yard, cells) => cells.reduce((game, cell) => game.dig(cell).game, yard);

test("each dig's chance is compared with the best chance", () => {
  const yard = dug(Yard.fromLayout(["AA.", "...", "..."]), [at(0, 0), at(2, 2), at(1, 0), at(0, 1)]);
  const { moves, luck, summary } = review(reactive(yard));
  expect(moves.map(({ better }) => better)).toEqual([
    { position: at(1, 1), chance: 1 / 3 },
    { position: at(0, 1), chance: 1 / 2 },
    null,
    null,
  ]);
  expect(luck).toBeCloseTo(2 - (1 / 6 + 0 + 1 / 2 + 1), 11);
  expect(moves.map(({ text }) => text)).toEqual([
    "Row 1, column 1 held a bone. Its chance was 17%. Row 2, column 2 had the best chance, 33%.",
    "Row 3, column 3 was empty, as it had to be. Row 1, column 2 had the best chance, 50%.",
    "Row 2, column 1 was empty. Its chance was 50%, and no cell was likelier.",
    "Row 1, column 2 held a bone, as it had to.",
  ]);
  expect(summary).toBe(
    "You won, finding 2 bones in 4 digs. 2 of 4 digs had the best chance there was. 1 dig went where no bone could be. The costliest was dig 2, at 0% when row 1, column 2 had 50%. The average dig had a chance of 42%, and 50% of them found a bone, so luck played little part.",
  );
});

test("the chances are those of the position before each dig", () => {
  const start = Yard.create({ seed: 3 });
  const cells = start
    .solution()
    .positions()
    .filter(({ row, column }) => (row * 3 + column) % 4 === 0);
  for (const [index, move] of review(dug(start, cells)).moves.entries()) {
    const { bone } = analyze(dug(start, cells.slice(0, index)).view());
    expect(move.chance).toBe(bone[cells[index].row][cells[index].column]);
    expect(move.bestChance).toBeCloseTo(Math.max(...bone.flat()), 11);
  }
});

test("it takes a Yard", () => {
  expect(review(Yard.create())).toEqual({
    moves: [],
    luck: 0,
    summary: "Nothing has been dug yet.",
    status: "playing",
    tally: {
      found: 0,
      unjudged: 0,
      best: 0,
      patterned: 0,
      wasted: 0,
      estimated: 0,
      costliest: null,
      meanChance: 0,
      meanIsExact: true,
      luck: "slight",
    },
  });
  expectError(() => review(Yard.create().view()), "invalid-option", /a Yard/);
});

test.each(RULES)("with %j, a review knows what was sunk before each dig", (rules) => {
  const start = Yard.create({ size: 5, lines: [3, 2, 1], seed: 2, ...rules });
  const cells = start.solution().positions();
  for (const [index, { position, chance, bestChance }] of review(dug(start, cells)).moves.entries()) {
    const { bone } = analyze(dug(start, cells.slice(0, index)).view());
    expect(chance).toBe(bone[position.row][position.column]);
    expect(bestChance).toBeCloseTo(Math.max(...bone.flat()), 11);
  }
});

test("a review agrees with the hints, estimated or not", { tags: ["slow"] }, () => {
  let yard = Yard.create({ lines: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, announce: true, seed: 0 });
  const hints = Array.from({ length: 4 }, () => {
    const { position, chance, exact } = hint(yard.view());
    yard = yard.dig(position).game;
    return { best: position, better: null, chance, exact };
  });
  expect(review(yard).moves).toMatchObject(hints);
});

test.each([{}, { lines: [4, 3, 2], announce: true }, { size: 20, lines: [5, 3] }])(
  "with %j, no hint's dig is blamed, though a likelier cell is still the `best`",
  (options) => {
    const { moves, summary } = review(autoplay(Yard.create({ ...options, seed: 1 })));
    const patterned = moves.filter(({ chance, bestChance }) => chance < bestChance);
    expect(moves.filter(({ better }) => better)).toEqual([]);
    expect(patterned[0].text).toMatch(/Other cells were likelier, but none narrowed the search more\.$/);
    expect(summary).toMatch(
      new RegExp(` ${patterned.length} \\w+ gave up a little chance for a better search\\.`),
    );
    expect(summary).not.toMatch(/costliest/);
  },
);

test("on a big yard, an estimate never counts against a dig that a hint chose", { tags: ["slow"] }, () => {
  let yard = Yard.create({ size: 40, lines: [9, 8, 7, 6, 5, 4, 3, 2], seed: 0 });
  const map = yard.solution();
  yard = yard.dig(map.positions().find((cell) => map.get(cell))).game;
  for (let move = 0; move < 2; move++) yard = yard.dig(hint(yard.view()).position).game;
  const moves = review(yard).moves.slice(1);
  expect(moves.map(({ best, exact }) => [best, exact])).toEqual(
    moves.map(({ position }) => [position, false]),
  );
});

test("on a crowded yard, a review agrees with the exact hint at dig 28, after many estimates", {
  tags: ["slow"],
}, () => {
  const start = Yard.create({ lines: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], seed: 0 });
  const cells = start.solution().positions();
  const digs = [
    44, 55, 66, 67, 68, 65, 76, 77, 57, 87, 86, 97, 56, 46, 36, 26, 25, 24, 23, 22, 33, 13, 27, 37, 38, 35,
    34,
  ];
  const before = dug(
    start,
    digs.map((cell) => cells[cell]),
  );
  const { position, chance, exact } = hint(before.view());
  expect(exact).toBe(true);
  const { moves } = review(before.dig(position).game);
  expect(moves[0].exact).toBe(false);
  expect(moves[27]).toMatchObject({ chance, exact, best: position, better: null });
});

test("on 100 by 100, carried odds blame no hint, and still name the dig next to a hit", {
  tags: ["slow"],
}, () => {
  const start = Yard.create({ size: 100, seed: 0 });
  const map = start.solution();
  const misses = map.positions().filter((cell) => !map.get(cell) && (cell.row + cell.column) % 7 === 0);
  let yard = dug(start, misses.slice(0, 200));
  for (let move = 0; move < 5; move++) yard = yard.dig(hint(yard.view()).position).game;
  const bone = map.positions().find((cell) => map.get(cell));
  yard = yard.dig(bone).game;
  const { bone: chances } = analyze(yard.view());
  // The last digs of a game are counted first, so many more must follow.
  const { moves } = review(dug(yard, misses.slice(-400).reverse()));
  expect(moves.slice(200, 205).map(({ better }) => better)).toEqual([null, null, null, null, null]);
  expect(moves.slice(200, 205).some(({ exact }) => !exact)).toBe(true);
  const { position, chance } = moves[206].better;
  expect([chance, chances[position.row][position.column]]).toEqual(
    Array(2).fill(Math.max(...chances.flat())),
  );
});

test("the luck of a game that hints won is told in figures that are true of it", () => {
  const { moves, luck, summary } = review(autoplay(Yard.create({ seed: "e0" })));
  const chances = moves.reduce((sum, { chance }) => sum + chance, 0);
  const percent = (amount) => `${Math.round((100 * amount) / moves.length)}%`;
  expect(chances).toBeGreaterThan(14);
  expect(luck).toBeCloseTo(12 - chances, 9);
  expect(summary).toContain(
    `The average dig had a chance of ${percent(chances)}, and ${percent(12)} of them found a bone, so luck was against you.`,
  );
});

test("a certain bone may be left for later, unless digging it could sink a ship", () => {
  const betterOf = (announce) => {
    const lines = [
      { ...at(0, 0), length: 2, down: false },
      { ...at(3, 2), length: 2, down: false },
    ];
    const yard = dug(Yard.fromLines(lines, { size: 5, announce }), [at(0, 0), at(1, 0)]);
    const chances = analyze(yard.view()).bone.flat();
    const next = chances.indexOf(Math.max(...chances.filter((chance) => chance < 1)));
    return review(yard.dig(at(Math.floor(next / 5), next % 5)).game).moves[2].better;
  };
  expect([betterOf(false), betterOf(true)]).toEqual([null, { position: at(0, 1), chance: 1 }]);
});

test("on 15 by 15 the digs share one bound: the last are exact, and the first have less work than a hint", {
  tags: ["slow"],
}, () => {
  const start = Yard.create({ ...FLEETS.russian, size: 15, seed: 1 });
  const game = dug(start, new Random(1).shuffle(start.solution().positions()));
  const { moves } = review(game);
  expect(moves.slice(-80).filter(({ exact }) => !exact)).toEqual([]);
  expect(moves[0].error).toBeGreaterThan(2 * analyze(start.view()).error);
  for (const { rough, text } of moves) if (rough) expect(text).not.toContain("%");
});

test("a usual game stays exact, though its scattered hits are slow to count", { tags: ["slow"] }, () => {
  const lines = FLEETS.standard.lines.map((length, index) => ({ ...at(2 * index, 3), length, down: false }));
  const start = Yard.fromLines(lines, FLEETS.standard);
  const hits = lines.map(({ row }, index) => at(row, 3 + (index % 2)));
  const edges = start
    .solution()
    .positions()
    .filter(({ column }) => column === 0 || column > 7);
  expect(review(dug(start, [...hits, ...edges])).moves.filter(({ exact }) => !exact)).toEqual([]);
});

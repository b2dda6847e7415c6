import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { Field, parseView } from "../../src/index.ts";
import { analyze, sample } from "../../src/solver/index.ts";

const code = (code) => expect.objectContaining({ code });

/** A game after some random marks, safe reveals and chords. */
function played(options, seed, moves) {
  const random = new Random(seed);
  let field = Field.create({ ...options, seed });
  for (let move = 0; move < moves; move++) {
    const { rows, columns } = field.view();
    const at = { row: random.below(rows), column: random.below(columns) };
    const next = field[["mark", "reveal", "reveal", "chord"][random.below(4)]](at).game;
    if (next.status !== "lost" || seed % 4 === 0) field = next;
  }
  return field;
}

test.each([
  [
    "two components and unconstrained cells",
    "false-flags: 2\ntrue-flags: 1\n. 1/0 . 1/0 . . . 0/1\n. . . . . . . .",
    39,
  ],
  ["unconstrained cells with both kinds of flag", "false-flags: 2\ntrue-flags: 1\n. 1/0 . . . .", 2 * 3 * 2],
  // Each pair of clues shares one mine or has two, and the two unconstrained cells take the rest of the four.
  ["parts that trade mines", "mines: 4\n. 1 . 1 . . . . 1 . 1 .", 1 + 2 + 2 + 1],
])("every layout is equally likely, by chi-squared: %s", (_, text, layouts) => {
  const count = 150 * layouts;
  const seen = new Map();
  for (const field of sample(parseView(text), { count, seed: 1 })) {
    const key = field.save().layout.join();
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  expect(seen.size).toBe(layouts);
  const chiSquared = [...seen.values()].reduce((sum, times) => sum + (times - 150) ** 2 / 150, 0);
  expect(chiSquared).toBeLessThan(layouts + 4 * Math.sqrt(2 * layouts));
});

test.each([[{ difficulty: "hard" }], [{ level: "expert" }]])("samples agree with the odds: %j", (options) => {
  const view = played(options, 1, 40).view();
  const count = 1500;
  const layouts = sample(view, { count, seed: 2 }).map((field) => field.save().layout);
  const { falseFlag, trueFlag } = analyze(view);
  for (const [letter, odds] of Object.entries({ F: falseFlag, T: trueFlag })) {
    for (const [row, chances] of odds.entries()) {
      for (const [column, chance] of chances.entries()) {
        if (chance === null) continue;
        const share = layouts.filter((rows) => rows[row][column] === letter).length / count;
        expect(Math.abs(share - chance)).toBeLessThanOrEqual(5 * Math.sqrt((chance * (1 - chance)) / count));
      }
    }
  }
});

test.each([
  [{ rows: 5, columns: 6, difficulty: "hard" }],
  [{ difficulty: "easy" }],
  [{ rows: 5, columns: 6, mines: 4 }],
])("a sample shows the view, and saves and loads: %j", (options) => {
  for (let seed = 0; seed < 80; seed++) {
    const view = played(options, seed, 2 * seed).view();
    for (const field of sample(view, { count: 2, seed })) {
      expect(field.view()).toEqual(view);
      expect(Field.load(JSON.parse(JSON.stringify(field.save()))).view()).toEqual(view);
    }
  }
});

test("a game that a chord lost on two mines is reached by a chord", () => {
  let field = Field.fromLayout(["*.*", "...", "..."], { classic: true });
  field = field.reveal({ row: 0, column: 1 }).game;
  field = field.mark({ row: 1, column: 0 }).game.mark({ row: 1, column: 2 }).game;
  const view = field.chord({ row: 0, column: 1 }).game.view();
  expect(view.status).toBe("lost");
  expect(sample(view)[0].view()).toEqual(view);
});

test("a hidden cell beside a 0 is a sound game in Minesweeper, and an error in True/False", () => {
  const classic = parseView("mines: 1\n0 . . .");
  expect(sample(classic)[0].view()).toEqual(classic);
  const view = parseView("false-flags: 1\ntrue-flags: 1\n0/0 . . .");
  expect(() => sample(view)).toThrow("row 1, column 2 is hidden");
});

test("samples share their history, and each is undone on its own layout", () => {
  const view = played({ difficulty: "hard" }, 3, 12).view();
  for (let field of sample(view, { count: 3, seed: 1 })) {
    let loaded = Field.load(field.save());
    expect(field.moves().length).toBeGreaterThan(1);
    for (; loaded.moves().length > 0; [field, loaded] = [field.undo(), loaded.undo()])
      expect(field.solution().toJSON()).toEqual(loaded.solution().toJSON());
    expect(field.save()).toEqual(loaded.save());
  }
});

test("a seed repeats its fields", () => {
  const view = Field.create().view();
  const saves = (seed) => sample(view, { count: 3, seed }).map((field) => field.save());
  expect(saves(1)).toEqual(saves(1));
  expect(saves(1)).not.toEqual(saves(2));
});

test.each([
  [100, 100, 100_000, 1000],
  [100, 100, 1001, 1000],
  [100, 1, 10_001, 10_000],
])("on %i by %i, %i fields are more than memory should hold", (rows, columns, count, most) => {
  const view = Field.create({ rows, columns, mines: 20 }).view();
  expect(() => sample(view, { count })).toThrow(code("limit-exceeded"));
  expect(() => sample(view, { count })).toThrow(`at most ${most} fields of ${rows} by ${columns}`);
});

test(
  "what cannot be drawn is an error",
  { tags: ["slow"] },
  () => {
    const view = parseView("mines: 1\n. 1 . . . .");
    expect(() => sample({ ...view, falseFlags: 5 })).toThrow(code("impossible-board"));
    expect(() => sample(view, { count: 0 })).toThrow(code("invalid-option"));
    const lattice = Field.create({ rows: 60, columns: 60, falseFlags: 900, trueFlags: 900, seed: 1 });
    const cells = lattice
      .solution()
      .toArray()
      .map((line, row) =>
        line.map(({ content, falseNearby, trueNearby }, column) =>
          content === "empty" && (row + column) % 2 === 0 && falseNearby > 0
            ? { kind: "empty", falseNearby, trueNearby }
            : { kind: "hidden", marked: false },
        ),
      );
    expect(() => sample({ ...lattice.view(), cells })).toThrow(code("limit-exceeded"));
  },
  60_000,
);

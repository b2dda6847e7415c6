import fc from "fast-check";
import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { centre, Field } from "../../src/index.ts";
import { analyze, hint } from "../../src/solver/index.ts";
import { cellsOf, enumerate, proves, scattered } from "./plain.ts";
import { expectFollows } from "./proof/plain-steps.ts";

/** Each step follows from those before it, and from the marks that can be proven right. */
function expectSteps(view, { position, steps, text }) {
  const { falseFlag } = analyze(view);
  const given = cellsOf(view).filter(({ row, column, marked }) => marked && falseFlag[row][column] === 1);
  const known = new Map(given.map(({ row, column }) => [`${row},${column}`, ["false-flag"]]));
  for (const step of steps) expectFollows(view, known, step);
  expect(steps.at(-1).finds).toContainEqual({ position, can: expect.not.arrayContaining(["false-flag"]) });
  expect(text.length).toBeLessThanOrEqual(400);
}

function expectSound(view, advice) {
  const { position, clues, usesTotals, risk, text } = advice;
  const { falseFlag } = analyze(view);
  expect(risk).toBe(falseFlag[position.row][position.column]);
  expect(text).not.toMatch(/undefined|NaN|row 0|column 0| {2}/);
  if (!falseFlag.flat().includes(0)) {
    expect([clues, risk < 1, text]).toEqual([[], true, expect.stringMatching(/a guess.*\d%/)]);
    expect(advice.steps).toEqual([]);
    return;
  }
  expectSteps(view, advice);
  expect([risk, proves(view, position, clues, usesTotals)]).toEqual([0, true]);
  expect(
    clues.filter((spare) =>
      proves(
        view,
        position,
        clues.filter((clue) => clue !== spare),
        usesTotals,
      ),
    ),
  ).toEqual([]);
  if (usesTotals) expect(proves(view, position, clues, false)).toBe(false);
  const cells = cellsOf(view);
  const easy = cells.some(
    (clue) =>
      clue.falseNearby === 0 &&
      cells.some(
        (cell) =>
          cell.kind === "hidden" &&
          Math.abs(cell.row - clue.row) < 2 &&
          Math.abs(cell.column - clue.column) < 2,
      ),
  );
  if (easy) expect([clues.length, usesTotals]).toEqual([1, false]);
}

test("in real games, the cited clues prove the cell, and none is spare", () => {
  let withTotals = 0;
  for (let seed = 0; seed < 40; seed++) {
    let field = Field.create({
      rows: 6,
      columns: 7,
      falseFlags: 8,
      trueFlags: seed % 2 ? 4 : 0,
      seed,
      opening: at(0, 0),
    });
    for (let advice = hint(field.view()); advice; advice = hint(field.view())) {
      expectSound(field.view(), advice);
      if (advice.usesTotals) withTotals++;
      field = field.reveal(advice.position).game;
    }
    expect(field.status).not.toBe("playing");
  }
  expect(withTotals).toBeGreaterThan(3);
});

test("on crowded boards with scattered clues, the cited clues prove the cell, and none is spare", {
  tags: ["slow"],
}, () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(7), fc.nat(7), (seed, falseFlags, trueFlags) => {
      const view = scattered(
        { rows: 4, columns: 5, falseFlags, trueFlags, seed },
        (_, random) => random.below(5) < 2,
      );
      const advice = hint(view);
      if (advice) expectSound(view, advice);
    }),
    { numRuns: 400 },
  );
});

test("a right mark needs no explaining, and a wrong or a lucky one is not trusted", () => {
  const { game } = Field.fromLayout(["....", "....", ".F..", ".T.."]).reveal(at(0, 0));
  const plain = hint(game.view());
  const marked = hint(game.mark(at(2, 1)).game.view());
  expect([plain.steps.length, marked.steps.length, marked.clues.length]).toEqual([2, 1, 2]);
  expect(hint(game.mark(at(3, 0)).game.view())).toEqual(plain);
  const pair = Field.fromLayout(["F..F."]).reveal(at(0, 1)).game;
  expect(hint(pair.mark(at(0, 0)).game.view()).risk).toBeGreaterThan(0);
});

test("hints stay short through whole games, and the hard ones give their cases or their count", {
  tags: ["slow"],
}, () => {
  const games = [
    Field.create({
      difficulty: "hard",
      seed: "s83",
      opening: centre(Field.create({ difficulty: "hard" }).view()),
    }),
  ];
  for (let seed = 0; seed < 18; seed++) {
    games.push(Field.create({ difficulty: "hard", seed }));
    games.push(Field.create({ level: "expert", seed, opening: at(8, 15) }));
  }
  const texts = [];
  for (let field of games) {
    for (let advice = hint(field.view()); advice; advice = hint(field.view())) {
      texts.push(...advice.steps.flatMap((step) => [...(step.substeps ?? []), step]).map(({ text }) => text));
      expect(advice.text.length).toBeLessThanOrEqual(400);
      field = field.reveal(advice.position).game;
    }
  }
  expect(texts.filter((text) => text.length > 300 || /too long to show/.test(text))).toEqual([]);
  expect(texts.filter((text) => text.startsWith("Suppose")).length).toBeGreaterThan(5);
});

test("there is no hint once the game is over", () => {
  const field = Field.fromLayout(["F..."]);
  expect([at(0, 0), at(0, 3)].map((position) => hint(field.reveal(position).game.view()))).toEqual([
    undefined,
    undefined,
  ]);
});

test("a small endgame is played as well as any strategy can", () => {
  /** How many of a view's layouts are won by revealing one of `pick(view)` at each turn, whichever is best. */
  const wins = (fields, pick) => {
    if (fields[0].status !== "playing") return fields[0].status === "won" ? fields.length : 0;
    return Math.max(
      ...pick(fields[0].view()).map((position) => {
        const outcomes = new Map();
        for (const { game } of fields.map((field) => field.reveal(position)))
          outcomes.set(JSON.stringify(game), [...(outcomes.get(JSON.stringify(game)) ?? []), game]);
        return [...outcomes.values()].reduce((total, same) => total + wins(same, pick), 0);
      }),
    );
  };
  for (const [falseFlags, trueFlags] of [
    [2, 0],
    [2, 1],
    [3, 1],
  ]) {
    const { layouts } = enumerate(Field.create({ rows: 2, columns: 3, falseFlags, trueFlags }).view());
    const fields = layouts.map((cells) =>
      Field.fromLayout([cells.slice(0, 3).join(""), cells.slice(3).join("")]),
    );
    expect(wins(fields, (view) => [hint(view).position])).toBe(
      wins(fields, (view) => cellsOf(view).filter(({ kind }) => kind === "hidden")),
    );
  }
});

import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { analyze, hint, review } from "../../../src/solver/index.ts";

test.each([
  [{ difficulty: "hard" }, 40],
  [{ rows: 5, columns: 5, falseFlags: 8, trueFlags: 0 }, 150],
  [{ rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 }, 4],
])("a hint's move is never blamed, with %j", { tags: ["slow"] }, (options, games) => {
  let guesses = 0;
  for (let seed = 0; seed < games; seed++) {
    let game = Field.create({ ...options, seed, opening: at(0, 0) });
    while (game.status === "playing") game = game.reveal(hint(game.view()).position).game;
    const { moves, summary } = review(game);
    expect(moves.filter(({ better }) => better)).toEqual([]);
    expect(summary).toMatch(game.status === "lost" ? /^Bad luck\./ : /^Won/);
    guesses += moves.filter(({ risk }) => risk > 0).length;
  }
  expect(guesses).toBeGreaterThan(games);
});

test("a better move is one that the odds showed, and a far safer cell is never passed over", () => {
  const seen = { safe: 0, guess: 0 };
  for (let seed = 0; seed < 40; seed++) {
    let game = Field.create({ rows: 6, columns: 6, falseFlags: 10, trueFlags: seed % 3, seed });
    const cells = game.solution();
    const odds = [];
    for (const position of cells.positions().filter((cell) => cells.get(cell).content !== "false-flag")) {
      const move = game.reveal(position);
      if (move.ok) odds.push(analyze(game.view()).falseFlag);
      game = move.game;
    }
    for (const [index, { risk, better, text }] of review(game).moves.entries()) {
      const lowest = Math.min(...odds[index].flat().filter((chance) => chance !== null));
      expect(/avoidable/.test(text)).toBe(better !== null);
      if (better) {
        expect(better.risk).toBe(odds[index][better.position.row][better.position.column]);
        expect(better.risk).toBeLessThanOrEqual(lowest === 0 ? 0 : risk - 0.05);
        seen[lowest === 0 ? "safe" : "guess"]++;
      } else if (!/50\/50|had to guess/.test(text))
        expect(risk - lowest).toBeLessThanOrEqual(lowest === 0 ? 0 : 0.3);
    }
  }
  expect(Math.min(seen.safe, seen.guess)).toBeGreaterThan(20);
});

test("an isolated 1 in 3 is not blamed, and as the hint it does not excuse a 1 in 3 that was avoidable", () => {
  const start = Field.fromLayout(["FF.F........F.", "...F..F.......", ".F.F.........."]);
  const clues = [at(1, 1), at(0, 2), at(1, 2), at(2, 2), at(0, 13)];
  const stuck = clues.reduce((game, cell) => game.reveal(cell).game, start);
  const betterThan = (cell) => review(stuck.reveal(cell).game).moves.at(-1).better;
  expect(hint(stuck.view())).toMatchObject({ position: { column: 0 }, risk: expect.closeTo(1 / 3, 9) });
  expect([at(0, 0), at(1, 0), at(2, 0)].map(betterThan)).toEqual([null, null, null]);
  expect(betterThan(at(1, 13)).risk).toBeCloseTo(1 / 26, 9);
});

test("the safe cell that a review names is the hint's, which has the easiest proof", () => {
  let named = 0;
  for (let seed = 0; seed < 20; seed++) {
    const start = Field.create({ level: "intermediate", seed, opening: at(8, 8) });
    const { game } = start.reveal(at(0, 0));
    const [move] = review(game).moves;
    if (!move?.safeCell) continue;
    const { position } = hint(start.view());
    expect([move.safeCell, move.better.position]).toEqual([position, position]);
    named++;
  }
  expect(named).toBeGreaterThan(10);
});

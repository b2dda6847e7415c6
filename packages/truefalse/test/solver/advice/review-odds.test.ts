import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { analyze, review } from "../../../src/solver/index.ts";

test("an estimate never counts against the player, and its proofs are true", { tags: ["slow"] }, () => {
  let game = Field.create({ rows: 100, columns: 100, falseFlags: 2000, trueFlags: 1000, seed: 1 });
  const cells = game.solution();
  const isFalseFlag = (position) => cells.get(position).content === "false-flag";
  for (const position of cells.positions()) {
    if (position.row % 2 === 1 && position.row < 30)
      game = game[isFalseFlag(position) ? "mark" : "reveal"](position).game;
  }
  const { moves, summary, luck } = review(game);
  const estimated = moves.filter(({ exact }) => !exact);
  expect(estimated.length).toBeGreaterThan(100);
  expect(estimated.filter(({ better, text }) => better || /avoidable|was a guess/.test(text))).toEqual([]);
  expect(moves.filter(({ risk, position }) => risk === (isFalseFlag(position) ? 0 : 1))).toEqual([]);
  expect(moves.filter(({ safeCell }) => safeCell && isFalseFlag(safeCell))).toEqual([]);
  expect(summary).toMatch(/moves too complex to judge\. .* estimated chance .* <1%\.$/);
  expect(luck).toBeGreaterThan(0);
});

test("a wide board's marks, chords and guesses get the exact odds", () => {
  let game = Field.create({
    rows: 46,
    columns: 46,
    falseFlags: 400,
    trueFlags: 0,
    seed: 3,
    opening: at(0, 0),
  });
  const cells = game.solution();
  const expected = [];
  for (const position of cells.positions().slice(0, 46 * 4)) {
    const { revealed, content } = game.solution().get(position);
    const kind = revealed ? "chord" : content === "false-flag" ? "mark" : "reveal";
    const move = game[kind](position);
    const risk = revealed ? undefined : analyze(game.view()).falseFlag[position.row][position.column];
    if (move.ok) expected.push({ kind, exact: true, ...(!revealed && { risk: expect.closeTo(risk, 9) }) });
    game = move.game;
  }
  expect(new Set(expected.map(({ kind }) => kind)).size).toBe(3);
  expect(review(game).moves).toMatchObject(expected);
});

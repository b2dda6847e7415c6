// This file never loads the solver, so it also shows what the engine does alone.
import { expect, test, vi } from "vitest";
import { at, countDraws, expectError, expectEven } from "../../tooling/test/expect.ts";
import { Field } from "../src/index.ts";
import { dealNoGuess } from "../src/no-guess/deal.ts";
import dealt from "./fixtures/save-v2.json";
import noGuess from "./fixtures/save-v2-no-guess.json";
import undealt from "./fixtures/save-v2-undealt.json";

vi.mock("../src/no-guess/deal.ts", { spy: true });

const layoutAfter = (options, first) => Field.create(options).reveal(first).game.save().layout;
const draws = (options, first) =>
  countDraws(3000, (seed) => layoutAfter({ ...options, seed }, first).join(""));

test.each([at(0, 0), at(1, 1)])(
  "M2: a first reveal is safe, and all such layouts are as likely (%o)",
  (first) => {
    const counts = draws({ rows: 3, columns: 3, mines: 3 }, first);
    expect([...counts.keys()].filter((layout) => layout[3 * first.row + first.column] !== ".")).toEqual([]);
    expectEven(counts, 56);
  },
);

test("M3: a first reveal may be unprotected, or have clear neighbours where there is room", () => {
  const size = { rows: 3, columns: 3 };
  expectEven(draws({ ...size, mines: 2, firstClick: "any" }, at(0, 0)), 36);
  const roomy = draws({ ...size, mines: 2, firstClick: "opening" }, at(0, 0));
  expect([...roomy.keys()].filter((layout) => !/^\.\..\.\./.test(layout))).toEqual([]);
  expectEven(roomy, 10);
  expectEven(draws({ ...size, mines: 2, firstClick: "opening" }, at(1, 1)), 28);
});

test("an opening first reveal deals what an opening does", () => {
  for (const [seed, opening] of [at(0, 0), at(7, 29), at(8, 15)].entries()) {
    const { layout } = Field.create({
      rows: 16,
      columns: 30,
      falseFlags: 99,
      trueFlags: 0,
      seed,
      opening,
    }).save();
    expect(layoutAfter({ level: "expert", firstClick: "opening", seed }, opening)).toEqual(layout);
    const opened = Field.create({ level: "expert", seed, opening });
    expect(Field.load(opened.save()).save()).toMatchObject({ layout, moves: [], opening });
  }
});

test("the first reveal is an ordinary move, and is safe elsewhere after an undo", () => {
  const flagged = Field.create({ rows: 4, columns: 4, mines: 14, seed: 1 }).mark(at(0, 0)).game;
  for (const refused of [flagged.reveal(at(0, 0)), flagged.reveal(at(4, 0)), flagged.chord(at(1, 1))]) {
    expect([refused.ok, refused.game === flagged]).toEqual([false, true]);
  }
  const { game, changed } = flagged.reveal(at(1, 1));
  expect([changed, game.view().cells[0][0].marked]).toEqual([[at(1, 1)], true]);
  expect(game.moves().map(({ kind }) => kind)).toEqual(["mark", "reveal"]);
  expect(game.undo().view()).toEqual(flagged.view());
  for (const back of [game.undo(), Field.load(game.undo().save())]) {
    for (const cell of [at(1, 1), at(3, 0), at(3, 1), at(3, 2)]) {
      const again = back.reveal(cell).game;
      expect([again.status, again.save()]).toEqual(["playing", flagged.reveal(cell).game.save()]);
    }
  }
});

test("an unprotected first reveal that lost is saved and undone", () => {
  const { game } = Field.create({ mines: 99, firstClick: "any", seed: 1 }).reveal(at(0, 0));
  const loaded = Field.load(game.save());
  expect([loaded.status, loaded.undo().status]).toEqual(["lost", "playing"]);
});

test("M3: the engine deals a no-guess save, and deals again only for another first reveal", () => {
  const { game } = Field.load(noGuess).reveal(at(4, 4));
  const save = game.save();
  const undone = Field.load(save).undo();
  for (const back of [game.undo(), undone, Field.load(undone.save())])
    expect(back.reveal(at(4, 4)).game.save()).toEqual(save);
  expect(dealNoGuess.mock.calls).toMatchObject([[{ opening: at(4, 4), falseFlags: 10 }, {}]]);
  expect(undone.reveal(at(5, 5)).game.save()).toEqual(Field.load(noGuess).reveal(at(5, 5)).game.save());
});

test.each([
  [{ ...undealt, classic: undefined }, /classic must be true/],
  [{ ...undealt, mines: 81 }, /Too many mines/],
  [{ ...undealt, seed: undefined }, /seed/],
  [{ ...undealt, firstClick: undefined }, /firstClick/],
  [{ ...dealt, mines: 11 }, /mines in the layout must be 11, not 10/],
  [{ ...dealt, dealtFor: undefined }, /mines in the layout must be 0/],
  [{ ...dealt, dealtFor: at(9, 9) }, /dealtFor/],
  [{ ...dealt, moves: [{ kind: "reveal", position: at(8, 8) }] }, /dealt for another cell/],
  [{ ...dealt, layout: ["F."], mines: 1, dealtFor: at(0, 0) }, /mine on the first reveal/],
])("a bad classic save is refused with its cause (%#)", (save, message) => {
  expectError(() => Field.load(save), "invalid-save", message);
});

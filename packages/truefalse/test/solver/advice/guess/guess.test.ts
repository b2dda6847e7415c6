import { expect, test } from "vitest";
import { at, expectError } from "../../../../../tooling/test/expect.ts";
import { Field, parseView } from "../../../../src/index.ts";
import { candidatesOf } from "../../../../src/solver/advice/guess/candidates.ts";
import { guess } from "../../../../src/solver/advice/guess/guess.ts";
import { autoplay, hint } from "../../../../src/solver/index.ts";
import { positionOf } from "../../../../src/solver/model/packing.ts";
import { assessed, withGuessContext } from "../../assessed.ts";
import { outcomeTableOf, stuckViews } from "./plain-play.ts";

const VIEWS = stuckViews({ difficulty: "hard" }, 30);

test("the candidates of a new board start with its corners, which are the most informative", () => {
  const { context } = withGuessContext(Field.create({ difficulty: "hard" }).view());
  const candidates = candidatesOf(context, 16).map((cell) => positionOf(context.puzzle.table, cell));
  expect(candidates).toEqual([at(0, 0), at(0, 9), at(9, 0), at(9, 9), at(0, 1)]);
});

test("the heuristics skip most cells that always show the same, however safe", () => {
  const isSmall = (view) => assessed(view).logLayouts < Math.log(300);
  let [passedOver, missed] = [0, 0];
  for (const view of stuckViews({ rows: 5, columns: 6, falseFlags: 9, trueFlags: 0 }, 80, isSmall)) {
    const { context } = withGuessContext(view);
    const { puzzle } = context;
    const { outcomeTable, indexOf } = outcomeTableOf(view);
    const isUninformative = (cell) => {
      const index = indexOf(positionOf(puzzle.table, cell));
      return new Set(outcomeTable.map((layout) => layout[index]).filter((shown) => shown !== "F")).size === 1;
    };
    const candidates = candidatesOf(context, 100);
    if (candidates.length === puzzle.hidden.length && candidates.every(isUninformative)) continue;
    missed += candidates.filter(isUninformative).length;
    passedOver += puzzle.hidden.filter((cell) => isUninformative(cell) && !candidates.includes(cell)).length;
  }
  expect(passedOver).toBeGreaterThan(Math.max(20, 3 * missed));
});

test("an isolated component is guessed first, and the hint says why", () => {
  const wide = (row) => row + " .".repeat(14);
  const view = parseView(`mines: 9\n${wide(". 1 1 . .")}\n${wide(". 1 1 . .")}`);
  const { position, risk, text } = hint(view);
  expect([position, risk]).toEqual([at(0, 0), 0.5]);
  expect(text).toMatch(
    /Another cell has a risk of only 23%, but you would have to guess here sooner or later\.$/,
  );
});

test("with only an estimate, the guess is the cell that looks safest", () => {
  for (const view of VIEWS) {
    const { workspace, context } = withGuessContext(view, 0);
    const { puzzle, odds, logLayouts } = context;
    const lowest = Math.min(...puzzle.hidden.map((cell) => odds.falseFlag[cell]));
    const cell = guess(workspace, context, { steps: 0 });
    expect([logLayouts, odds.falseFlag[cell]]).toEqual([undefined, expect.closeTo(lowest, 8)]);
  }
});

test("autoplay guesses as hints do at each effort, and the efforts do not all play alike", {
  tags: ["slow"],
}, () => {
  const endings = [0.1, 1, 10].map((effort) =>
    Array.from({ length: 8 }, (_, seed) => {
      let field = Field.create({ rows: 9, columns: 9, mines: 22, seed, opening: at(4, 4) });
      const end = autoplay(field, { effort });
      while (field.status === "playing") field = field.reveal(hint(field.view(), { effort }).position).game;
      expect(end.view()).toEqual(field.view());
      return end.moves();
    }),
  );
  expect(new Set(endings.map((moves) => JSON.stringify(moves))).size).toBe(3);
});

test("an effort has no upper limit but must be above 0, and be given as an option", () => {
  const field = Field.create({ rows: 3, columns: 4, falseFlags: 3, trueFlags: 0, seed: 1 });
  expect(hint(field.view(), { effort: Infinity })).toEqual(hint(field.view()));
  expectError(() => hint(field.view(), { effort: 0 }), "invalid-option", /effort/);
  expectError(() => autoplay(field, { efort: 2 }), "invalid-option", /efort/);
  expectError(() => hint(field.view(), 10), "invalid-option", /must be an object/);
  expectError(() => autoplay(field, 10), "invalid-option", /must be an object/);
});

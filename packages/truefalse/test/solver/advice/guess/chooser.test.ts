import { POSITION_STEPS } from "@digfield/common";
import { expect, test } from "vitest";
import { parseView } from "../../../../src/index.ts";
import { setupFrom } from "../../../../src/options.ts";
import { gameSteps, MoveChooser } from "../../../../src/solver/advice/guess/chooser.ts";
import { Workspace } from "../../../../src/solver/exact/workspace.ts";
import { positionOf } from "../../../../src/solver/model/packing.ts";
import { puzzleOf } from "../../../../src/solver/model/puzzle.ts";

function chosen(text, steps) {
  const view = parseView(text);
  const puzzle = puzzleOf(view);
  const cells = new MoveChooser(new Workspace(puzzle.table), puzzle, steps, 1).next(view);
  return cells.map((cell) => positionOf(puzzle.table, cell));
}

test("with no steps left, the clues nearby still find a safe cell", () => {
  expect(chosen("mines: 2\n1 2 1\n. . .", 0)).toEqual([{ row: 1, column: 1 }]);
});

test("with no steps left and no clue to go by, the guess is no proven mine", () => {
  const [{ column }] = chosen("mines: 2\n1 . . .", 0);
  expect(column).toBeGreaterThan(1);
});

test("only a custom board has a bound on the whole game, and an effort raises it", () => {
  const stepsOf = (options, effort) => gameSteps(setupFrom(options), effort) / POSITION_STEPS;
  expect([stepsOf({ level: "expert" }, 1), stepsOf({ difficulty: "hard" }, 1)]).toEqual([Infinity, Infinity]);
  expect([0.1, 1, 10, Infinity].map((effort) => stepsOf({ mines: 30 }, effort))).toEqual([1, 1, 10, 100]);
});

import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { deal } from "../../../src/layout.ts";
import { setupFrom } from "../../../src/options.ts";
import { Workspace } from "../../../src/solver/count/workspace.ts";
import { solve, TECHNIQUES } from "../../../src/solver/index.ts";
import { cellAt, EMPTY } from "../../../src/solver/model/packing.ts";
import { puzzleOf } from "../../../src/solver/model/puzzle.ts";
import { gradeLayout } from "../../../src/solver/steps/grade.ts";

test("a layout gets the grade of its solution, unless that is too hard", () => {
  const grades = new Set();
  // Few boards are won by cases, and the last two are.
  for (const seed of [...Array(200).keys(), 1210, 3104]) {
    const board = { rows: 5, columns: 6, falseFlags: 7, trueFlags: seed % 2 ? 3 : 0, seed };
    const options = { ...board, opening: at(0, 0) };
    const { grade } = solve(Field.create(options));
    grades.add(grade);
    const graded = TECHNIQUES.map((hardest) => {
      const start = puzzleOf(Field.create(board).view());
      start.domains[cellAt(start.numbering, 0, 0)] = EMPTY;
      const layout = deal(setupFrom(options), new Random(seed));
      return gradeLayout(new Workspace(start.numbering), layout, start, hardest);
    });
    expect(graded).toEqual(
      TECHNIQUES.map((_, index) => (TECHNIQUES.slice(0, index + 1).includes(grade) ? grade : undefined)),
    );
  }
  expect(grades).toEqual(new Set([...TECHNIQUES, "guess"]));
});

import { guessContextOf } from "../../src/solver/advice/guess/context.ts";
import { assess } from "../../src/solver/estimate/assess.ts";
import { Workspace } from "../../src/solver/exact/workspace.ts";
import { puzzleOf } from "../../src/solver/model/puzzle.ts";

/** The solver's assessment of a view, made in a new workspace. */
export function assessed(view, steps = undefined) {
  const puzzle = puzzleOf(view);
  return assess(new Workspace(puzzle.table), puzzle, steps);
}

/** The guess context of a view that has no safe cell, and the workspace that it was made in. */
export function withGuessContext(view, steps = undefined) {
  const assessment = assessed(view, steps);
  const workspace = new Workspace(assessment.propagated.table);
  return { workspace, context: guessContextOf(workspace, assessment, { steps: 0 }) };
}

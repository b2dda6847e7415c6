import { assess } from "../../src/solver/count/assess.ts";
import { Workspace } from "../../src/solver/count/workspace.ts";
import { puzzleOf } from "../../src/solver/model/puzzle.ts";

/** The solver's assessment of a view, made in a new workspace. */
export function assessed(view, steps = undefined) {
  const puzzle = puzzleOf(view);
  return assess(new Workspace(puzzle.numbering), puzzle, steps);
}

// A board's grade, without its steps. Knowing more never takes a deduction away from any technique, so the order in
// which they are taken cannot change the grade, and this takes as many at once as it can.
import { FALSE_NEARBY, TRUE_FLAG } from "../../cell.ts";
import type { Layout } from "../../layout.ts";
import { settle } from "../count/settle.ts";
import type { Workspace } from "../count/workspace.ts";
import { type CellIndex, FALSE, flagCounts } from "../model/packing.ts";
import { type Outcome, type Puzzle, SHOWS_TRUE_FLAG } from "../model/puzzle.ts";
import { unexplained } from "./cases.ts";
import { byOverlap } from "./clues.ts";
import { type Deduction, type Sketch, sketchOf, take } from "./deduction.ts";
import { exactOdds, isWon, revealSafe } from "./play.ts";
import { TECHNIQUES, type Technique } from "./step.ts";
import { bySupposing } from "./suppose.ts";
import { byTotals } from "./totals.ts";

/**
 * The grade of a layout, played from the cells that the puzzle's domains show to be safe. It is `undefined` if the
 * layout needs more than the `hardest` technique. The puzzle is left where play stopped.
 */
export function gradeLayout(
  workspace: Workspace,
  layout: Layout,
  puzzle: Puzzle,
  hardest: Technique,
): Technique | undefined {
  const sketch = sketchOf(puzzle);
  const outcomeAt = (cell: CellIndex): Outcome => {
    const code = layout[cell];
    return code >= TRUE_FLAG
      ? SHOWS_TRUE_FLAG
      : flagCounts(Math.floor(code / FALSE_NEARBY), code % FALSE_NEARBY);
  };
  let grade: Technique | undefined = "one-clue";
  while (grade) {
    do settle(sketch, { steps: Infinity });
    while (revealSafe(sketch, outcomeAt));
    if (isWon(sketch)) break;
    const used = advance(workspace, sketch, hardest);
    if (!used || TECHNIQUES.indexOf(used) > TECHNIQUES.indexOf(grade)) grade = used;
  }
  puzzle.clues = sketch.clues;
  puzzle.hidden = sketch.hidden;
  puzzle.trueFlags = sketch.trueFlags;
  return grade;
}

/** Takes all that the easiest technique that works can find, once single clues are stuck, and names it. */
function advance(workspace: Workspace, sketch: Sketch, hardest: Technique): Technique | undefined {
  const took = (deductions: Deduction[]): boolean => {
    for (const deduction of deductions) take(sketch.domains, deduction);
    return deductions.length > 0;
  };
  if (hardest === "one-clue") return undefined;
  if (took(byOverlap(sketch, sketch.clues))) return "overlap";
  if (hardest === "overlap") return undefined;
  if (took(byTotals(sketch))) return "totals";
  if (hardest === "totals") return undefined;
  const odds = exactOdds(workspace, sketch);
  const safe = odds && unexplained(sketch, odds);
  if (safe?.length === 0) return undefined;
  if (took(bySupposing(sketch, odds))) return "suppose";
  if (hardest === "suppose" || !safe) return undefined;
  for (const cell of safe) sketch.domains[cell] &= ~FALSE;
  return "cases";
}

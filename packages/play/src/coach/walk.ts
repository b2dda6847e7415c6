// A hint or a worked solution, to go through a step at a time.
import { counted } from "@digfield/grid/internal";
import type { Step } from "@digfield/truefalse/solver";
import type { Hint, WorkedSolution } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { hintLesson, type Lesson, stepLesson, stepsIn } from "./lesson.ts";

export interface Walk {
  /** What is said before the first step. */
  opening: Lesson;
  steps: Step[];
  /** In a solution, the board that each step is read from. */
  boards?: Match[];
}

export function hintWalk(hint: Hint): Walk {
  return { opening: hintLesson(hint), steps: stepsIn(hint) };
}

export function solutionWalk(start: Match, solution: WorkedSolution): Walk {
  const { steps } = solution;
  const boards = [start];
  for (const step of steps.slice(0, -1)) boards.push(step.finds.reduce(withFind, boards[boards.length - 1]));
  return { opening: { message: formatGrade(solution), lights: [] }, steps, boards };
}

/** A solution reveals each cell as soon as it is found to be safe. */
function withFind(match: Match, { position, can }: Step["finds"][number]): Match {
  if (can.includes("false-flag")) return match;
  const move = match.play("reveal", position);
  return move.ok || move.reason !== "marked"
    ? move.game
    : match.play("mark", position).game.play("reveal", position).game;
}

function formatGrade({ steps, won, grade }: WorkedSolution): string {
  if (won)
    return `Proof alone wins from here, in ${counted(steps.length, "step")}. The hardest technique is ${grade}.`;
  return steps.length === 0
    ? "Nothing can be proven from here, so the next move is a guess."
    : `Proof goes on for ${counted(steps.length, "step")} from here, and then it takes a guess.`;
}

/** The lesson at a place in a walk, where 0 is its opening. */
export function lessonAt({ opening, steps }: Walk, at: number): Lesson {
  return at === 0 ? opening : stepLesson(steps, at);
}

// A hint or a worked solution, to go through a step at a time.
import { counted } from "@digfield/common";
import type { Step } from "@digfield/truefalse/solver";
import type { Hint, WorkedSolution } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { hintLesson, type Lesson, type Place, stepLesson, stepsIn } from "./lesson.ts";

export interface Walk {
  /** What is said before the first step. */
  opening: Lesson;
  proof: Step[];
  /** Every place in the proof, in the order that it is shown. A step comes after its substeps. */
  steps: Place[];
  /** In a solution, the board that each of those is read from. */
  boards?: Match[];
}

export function hintWalk(hint: Hint): Walk {
  const proof = stepsIn(hint);
  return { opening: hintLesson(hint), proof, steps: placesIn(proof) };
}

export function solutionWalk(start: Match, solution: WorkedSolution): Walk {
  const proof = solution.steps;
  const before = [unmarked(start)];
  for (const step of proof.slice(0, -1)) before.push(step.finds.reduce(withFind, before[before.length - 1]));
  const steps = placesIn(proof);
  const boards = steps.length > 0 ? steps.map(({ step }) => before[step - 1]) : [start];
  return { opening: { message: formatGrade(solution), lights: [] }, proof, steps, boards };
}

function placesIn(proof: Step[]): Place[] {
  return proof.flatMap(({ substeps = [] }, index) => [
    ...substeps.map((_, earlier) => ({ step: index + 1, substep: earlier + 1 })),
    { step: index + 1 },
  ]);
}

/** A solution takes no mark as given. With the marks off, the counters agree with each step that counts what is left. */
function unmarked(match: Match): Match {
  return match
    .tiles()
    .flatMap((tiles, row) => tiles.flatMap(({ mark }, column) => (mark ? [{ row, column }] : [])))
    .reduce((now, position) => now.play("mark", position).game, match);
}

/** A solution reveals each cell as soon as it is found to be safe. */
function withFind(match: Match, { position, can }: Step["finds"][number]): Match {
  return can.includes("false-flag") ? match : match.play("reveal", position).game;
}

function formatGrade({ steps, won, grade }: WorkedSolution): string {
  if (won)
    return `Proof alone wins from here, in ${counted(steps.length, "step")}. The hardest technique is ${grade}.`;
  return steps.length === 0
    ? "Nothing can be proven from here, so the next move is a guess."
    : `Proof goes on for ${counted(steps.length, "step")} from here, and then it takes a guess.`;
}

/** The lesson at a place in a walk, where 0 is its opening. */
export function lessonAt({ opening, proof, steps }: Walk, at: number): Lesson {
  return at === 0 ? opening : stepLesson(proof, steps[at - 1]);
}

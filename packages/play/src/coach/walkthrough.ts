// A hint or a worked solution, prepared for showing one step at a time.
import type { Step } from "@digfield/truefalse/solver";
import type { Hint, WorkedSolution } from "../engines/engine.ts";
import type { Messages } from "../locales/messages.ts";
import type { Match } from "../match.ts";
import {
  type Explanation,
  hintExplanation,
  type StepIndex,
  stepExplanation,
  stepsIn,
} from "./explanation.ts";

export interface Walkthrough {
  /** The summary that is shown before the first step. */
  opening: Explanation;
  proof: Step[];
  /** Every step and substep, in the order shown. A step comes after its substeps. */
  steps: StepIndex[];
  /** In a worked solution, returns the position to show at a point, where 0 is the opening summary. */
  boardAt?(at: number): Match;
}

export function hintWalkthrough(hint: Hint): Walkthrough {
  const proof = stepsIn(hint);
  return { opening: hintExplanation(hint), proof, steps: indicesIn(proof) };
}

export function solutionWalkthrough(start: Match, solution: WorkedSolution): Walkthrough {
  const proof = solution.steps;
  const steps = indicesIn(proof);
  const after = boardsOf(start, proof);
  const boardAt = (at: number): Match =>
    steps.length > 0 ? after(steps[Math.max(at - 1, 0)].step - 1) : start;
  return {
    opening: { message: formatGrade(solution, start.messages), highlights: [] },
    proof,
    steps,
    boardAt,
  };
}

/**
 * Returns a function that gives the position after a number of steps. A solution may have thousands, so a position is
 * built only when it is first needed. It is then kept, since the odds are cached by position.
 */
function boardsOf(start: Match, proof: Step[]): (steps: number) => Match {
  // A solution reveals each cell as soon as it is found to be safe. They are listed now, to reject a malformed one.
  const reveals = proof.map(({ finds }) => finds.filter(({ can }) => !can.includes("false-flag")));
  const boards: Match[] = [];
  return (steps) => {
    boards[0] ??= unmarked(start);
    for (let done = boards.length - 1; done < steps; done++)
      boards.push(
        reveals[done].reduce((now, { position }) => now.play("reveal", position).game, boards[done]),
      );
    return boards[steps];
  };
}

function indicesIn(proof: Step[]): StepIndex[] {
  return proof.flatMap(({ substeps = [] }, index) => [
    ...substeps.map((_, earlier) => ({ step: index + 1, substep: earlier + 1 })),
    { step: index + 1 },
  ]);
}

/** Removes the player's marks. A solution ignores them, so the counters would otherwise disagree with its steps. */
function unmarked(match: Match): Match {
  return match
    .tiles()
    .flatMap((tiles, row) => tiles.flatMap(({ mark }, column) => (mark ? [{ row, column }] : [])))
    .reduce((now, position) => now.play("mark", position).game, match);
}

function formatGrade({ steps, grade }: WorkedSolution, messages: Messages): string {
  return grade === "guess"
    ? messages.steps.proofEnds(steps.length)
    : messages.steps.proofWins(steps.length, messages.techniques[grade]);
}

/** Returns the explanation at a point in a walkthrough, where 0 is the opening summary. */
export function explanationAt(
  { opening, proof, steps }: Walkthrough,
  at: number,
  messages: Messages,
): Explanation {
  return at === 0 ? opening : stepExplanation(proof, steps[at - 1], messages);
}

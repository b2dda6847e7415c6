// A table takes the solver's answers from an app, which may pass the wrong thing, or one of another board.
import { checkList, isOnBoard, isRecord, mustBe, offBoard } from "@digfield/common";
import type { Step, Substep } from "@digfield/truefalse/solver";
import type { Hint, Review, WorkedSolution } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import { checkOdds, type Light, lit, type Odds } from "../tile.ts";
import { lightsOf, stepsIn } from "./lesson.ts";

/** Refuses a value that cannot be this match's hint. */
export function checkHint(hint: Hint, match: Match): void {
  if (!hasText(hint)) throw mustBe("The hint", "what match.hint() gives", hint);
  checkLights("hint", lit("target", [hint.position]), match);
  checkSteps(stepsIn(hint), match);
}

/** Refuses a value that cannot be this match's solution. */
export function checkSolution(solution: WorkedSolution, match: Match): void {
  if (typeof solution?.grade !== "string") throw mustBe("The solution", "what match.solve() gives", solution);
  checkSteps(solution.steps, match);
}

function checkSteps(steps: (Step | Substep)[], match: Match): void {
  const isStep = (step: unknown): boolean =>
    hasText(step) &&
    isRecord(step) &&
    isRecord(step.reason) &&
    Array.isArray(step.clues) &&
    Array.isArray(step.finds) &&
    step.finds.every((find) => Array.isArray(find?.can));
  checkList("The steps", steps, "a step", isStep);
  for (const step of steps) {
    const found = step.finds.map(({ position }) => position);
    checkLights("steps", [...lit("target", found), ...lightsOf(step)], match);
    if ("substeps" in step && step.substeps !== undefined) checkSteps(step.substeps, match);
  }
}

/** Refuses a value that cannot be this match's review. */
export function checkReview(review: Review, match: Match): void {
  if (typeof review?.summary !== "string") throw mustBe("The review", "what match.review() gives", review);
  const { moves } = review;
  checkList("The review's moves", moves, "the review of a move", hasText);
  if (moves.length !== match.played)
    throw mustBe("The number of moves in the review", `${match.played}`, moves.length);
  const { engine } = stateOf(match).definition;
  checkLights(
    "review",
    moves.flatMap((move) => engine.reviewLights(move)),
    match,
  );
}

/** Refuses a value that cannot be this match's odds. */
export function checkLayers(layers: Odds[], match: Match): void {
  checkList("The odds", layers, "a layer of what match.odds() gives", isRecord);
  const { cells } = match.view();
  for (const odds of layers) checkOdds(odds, cells.length, cells[0].length);
}

function hasText(value: unknown): boolean {
  return isRecord(value) && typeof value.text === "string";
}

function checkLights(answer: string, lights: Light[], match: Match): void {
  const { cells } = match.view();
  const [rows, columns] = [cells.length, cells[0].length];
  const stray = lights.find(({ at }) => !isOnBoard(at, rows, columns));
  if (stray) throw offBoard(`Each cell of the ${answer}`, stray.at, rows, columns);
}

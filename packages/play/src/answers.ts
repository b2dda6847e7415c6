// A table takes the solver's answers from an app, which may pass the wrong thing, or one of another board.
import { checkList, isOnBoard, isRecord, mustBe, offBoard } from "@digfield/grid/internal";
import type { Hint, Review } from "./engines/engine.ts";
import type { Match } from "./match.ts";
import { definitionIn } from "./snapshot.ts";
import { checkOdds, type Light, type Odds } from "./tile.ts";

/** Refuses a value that cannot be this match's hint. */
export function checkHint(hint: Hint, match: Match): void {
  if (!hasText(hint)) throw mustBe("The hint", "what match.hint() gives", hint);
  checkLights("hint", definitionIn(match).engine.hintLights(hint), match);
}

/** Refuses a value that cannot be this match's review. */
export function checkReview(review: Review, match: Match): void {
  if (typeof review?.summary !== "string") throw mustBe("The review", "what match.review() gives", review);
  const { moves } = review;
  checkList("The review's moves", moves, "the review of a move", hasText);
  if (moves.length !== match.played)
    throw mustBe("The number of moves in the review", `${match.played}`, moves.length);
  const { engine } = definitionIn(match);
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

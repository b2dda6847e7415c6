import { mustBe } from "@digfield/common";
import type { Review } from "../engines/engine.ts";
import type { Help } from "../help.ts";
import type { Match } from "../match.ts";
import { type Explanation, withExplanation } from "./explanation.ts";
import type { Walkthrough } from "./walkthrough.ts";

/** The private state behind a `Table`. */
export interface TableState {
  match: Match;
  shown: Match;
  layer?: string;
  explanation: Explanation;
  /** A message to show in place of the explanation's own. */
  message?: string;
  review?: Review;
  walk?: Walkthrough & { at: number };
  /** The point in a replay or a review at which a hint or a solution was opened. */
  origin?: TableState;
}

/** Records that the player had help. It counts only in their own game, and only while that is in progress. */
export function helped(state: TableState, help: Help): TableState {
  const { match: before, origin } = state;
  if (before.status !== "playing" || !before.playable || before.isReplay) return state;
  const match = before.withHelp(help);
  const replaced = (old: TableState): TableState => ({
    ...old,
    match,
    shown: old.shown === before ? match : old.shown,
  });
  return { ...replaced(state), origin: origin && replaced(origin) };
}

/**
 * Builds a state, and checks the solver's `answer` if the app supplied one. Building or drawing the state fails for an
 * answer that is another kind of object or does not fit the board, and that failure becomes a `DigfieldError`.
 * @param textsOf - Returns the parts of the answer that are shown to the player, which must be strings.
 */
export function fromAnswer<Answer>(
  method: "hint" | "solve" | "review",
  answer: Answer | undefined,
  textsOf: (answer: Answer) => unknown[],
  build: () => TableState,
): TableState {
  if (answer === undefined) return build();
  let cause: unknown;
  try {
    const state = build();
    withExplanation(state.shown.tiles(), state.shown, state.explanation);
    if (textsOf(answer).every((text) => typeof text === "string")) return state;
  } catch (error) {
    cause = error;
  }
  throw Object.assign(mustBe("The answer", `the result of ${method}() for this position`, answer), { cause });
}

// The actions that the prompts and the full screen share.

import { DigfieldError, type Match, type Table } from "@digfield/play";
import { measuresText } from "../draw/boards.ts";
import { attempt } from "../status.ts";

/** The largest board, in cells, whose review is fast enough to run automatically after a loss. */
const AUTO_REVIEW_CELLS = 500;

/**
 * Runs a player's action. If it throws a `DigfieldError`, returns the unchanged table with the error as its message.
 */
export function tryAction<T>(table: Table, action: () => T): T | Table {
  const result = attempt(action);
  return result instanceof DigfieldError ? table.say(`That cannot be done: ${result.message}`) : result;
}

/** Describes how a game ended, and whether a loss was bad luck. It is empty while the game is in progress. */
export function endingText(match: Match): string {
  const ending = match.ending();
  if (!ending) return "";
  const won = match.status === "won";
  const text =
    !won && match.game.tools.includes("review") && match.tiles().flat().length <= AUTO_REVIEW_CELLS
      ? match.review().summary
      : ending.text;
  return `${ending.title}${won ? "!" : "."} ${text} ${measuresText(match)}`.trimEnd();
}

/** Advances to the next step of the hint or the solution. If neither is shown, it starts a new hint. */
export function nextStep(table: Table): Table {
  const withHint = table.walk ? table : table.hint();
  return withHint.walk ? withHint.why() : withHint;
}

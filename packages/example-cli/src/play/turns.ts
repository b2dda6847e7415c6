// What the prompts and the full screen share.
import { DigfieldError, type Match, type Table } from "@digfield/play";
import { measuresText } from "../draw/boards.ts";

/** The most cells of a board whose review is quick enough to come unasked. */
const QUICK_REVIEW = 500;

/** Does what a player asked for. If the engine refuses it, the table stays as it is and says why. */
export function attempt<T>(table: Table, action: () => T): T | Table {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    return table.say(`That cannot be done: ${error.message}`);
  }
}

/** How a game ended, or nothing while it is on. After a loss it says whether that was bad luck. */
export function endingText(match: Match): string {
  const ending = match.ending();
  if (!ending) return "";
  const won = match.status === "won";
  const text = !won && match.tiles().flat().length <= QUICK_REVIEW ? match.review().summary : ending.text;
  return `${ending.title}${won ? "!" : "."} ${text} ${measuresText(match)}`.trimEnd();
}

/** The next step of the hint or the solution. With neither on the table, it is the first of a new hint. */
export function nextStep(table: Table): Table {
  const asked = table.walk ? table : table.hint();
  return asked.walk ? asked.why() : asked;
}

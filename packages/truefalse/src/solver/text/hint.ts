import { capitalize } from "@digfield/common";
import { formatChance, formatPosition, type Position } from "@digfield/grid";
import { TOLERANCE } from "../model/odds.ts";
import type { Terms } from "./terms.ts";

/** Returns the sentence that is appended to a hint whose cell is marked. */
export function unmarkFirst({ mark }: Terms): string {
  return ` Remove your ${mark} from it first.`;
}

/** Returns the text of a safe hint. `reason` explains the last of its steps. */
export function safeText(position: Position, reason: string, steps: number): string {
  const length = steps > 1 ? ` That is the last of ${steps} steps.` : "";
  return `${capitalize(formatPosition(position))} is safe. ${reason}${length}`;
}

/** A guess, with the `unavoidable` part of its risk, and the `lowest` risk of any cell. */
interface Guess {
  position: Position;
  risk: number;
  unavoidable: number;
  lowest: number;
  exact: boolean;
}

/** The text of a hint that is a guess. */
export function guessText(guess: Guess, { danger }: Terms): string {
  const { position, risk, lowest, exact } = guess;
  const why = exact ? "No cell can be proven safe" : "No safe cell was found";
  const chance = `its ${exact ? "" : "estimated "}risk of a ${danger} is ${formatChance(risk)}`;
  const safer =
    formatChance(lowest) === formatChance(risk)
      ? ""
      : ` Another cell has a risk of only ${formatChance(lowest)}, but ${whyRiskier(guess)}.`;
  return `${why}, so this is a guess. Try ${formatPosition(position)}: ${chance}.${safer}`;
}

function whyRiskier({ risk, unavoidable, lowest }: Guess): string {
  if (unavoidable > risk - TOLERANCE) return "you would have to guess here sooner or later";
  return 2 * unavoidable > risk - lowest
    ? "you may have to guess here later anyway"
    : "this cell is likely to reveal more information";
}

/** The text of a hint or a step that makes a protected first click. */
export function firstClickText(position: Position): string {
  return `The first click is always safe. ${capitalize(formatPosition(position))} is a good place to start.`;
}

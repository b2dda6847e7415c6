import { capitalize } from "@digfield/common";
import { formatChance, formatPosition, type Position } from "@digfield/grid";
import type { GuessReason } from "../advice/guess-reason.ts";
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

const WHY_RISKIER = {
  unavoidable: "you would have to guess here sooner or later",
  "partly-unavoidable": "you may have to guess here later anyway",
  informative: "this cell is likely to reveal more information",
};

/** The text of a hint that is a guess. */
export function guessText(
  { position, risk, exact, guess }: { position: Position; risk: number; exact: boolean; guess: GuessReason },
  { danger }: Terms,
): string {
  const why = exact ? "No cell can be proven safe" : "No safe cell was found";
  const chance = `its ${exact ? "" : "estimated "}risk of a ${danger} is ${formatChance(risk)}`;
  const safer =
    guess.type === "safest"
      ? ""
      : ` Another cell has a risk of only ${formatChance(guess.lowest)}, but ${WHY_RISKIER[guess.type]}.`;
  return `${why}, so this is a guess. Try ${formatPosition(position)}: ${chance}.${safer}`;
}

/** The text of a hint or a step that makes a protected first click. */
export function firstClickText(position: Position): string {
  return `The first click is always safe. ${capitalize(formatPosition(position))} is a good place to start.`;
}

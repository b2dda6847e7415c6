import { capital } from "@digfield/common";
import { formatChance, formatPosition, type Position } from "@digfield/grid";
import { TOLERANCE } from "../model/odds.ts";
import type { Terms } from "./terms.ts";

/** What ends the text of a hint whose cell is marked. */
export function unmarkFirst({ mark }: Terms): string {
  return ` Your ${mark} must come off it first.`;
}

/** The text of a hint that is proven safe in so many steps, the last for this `reason`. */
export function safeText(position: Position, reason: string, steps: number): string {
  const length = steps > 1 ? ` That is the last of ${steps} steps.` : "";
  return `${capital(formatPosition(position))} is safe. ${reason}${length}`;
}

/** A guess, with the part of its risk that is `owed` anyway, and the `lowest` risk of any cell. */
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
  const why = exact ? "No cell can be proven safe" : "No safe cell turned up";
  const chance = `its ${exact ? "" : "estimated "}risk of a ${danger} is ${formatChance(risk)}`;
  const safer =
    formatChance(lowest) === formatChance(risk)
      ? ""
      : ` Another cell risks only ${formatChance(lowest)}, but ${whyRiskier(guess)}.`;
  return `${why}, so this is a guess. Try ${formatPosition(position)}: ${chance}.${safer}`;
}

function whyRiskier({ risk, unavoidable, lowest }: Guess): string {
  if (unavoidable > risk - TOLERANCE) return "this risk has to be taken sooner or later";
  return 2 * unavoidable > risk - lowest
    ? "a guess may well be needed here later anyway"
    : "this one should tell you more";
}

/** The text of a hint or a step that makes a protected first click. */
export function firstClickText(position: Position): string {
  return `The first click is always safe. ${capital(formatPosition(position))} is a good place to start.`;
}

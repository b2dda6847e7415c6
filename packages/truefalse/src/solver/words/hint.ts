import { formatChance, formatPosition, type Position } from "@digfield/grid";
import { capital } from "@digfield/grid/internal";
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

/** The text of a hint that is a guess, where the safest cell's risk is `lowest`. */
export function guessText(
  position: Position,
  risk: number,
  lowest: number,
  exact: boolean,
  { danger }: Terms,
): string {
  const why = exact ? "No cell can be proven safe" : "No safe cell turned up";
  const chance = `its ${exact ? "" : "estimated "}risk of a ${danger} is ${formatChance(risk)}`;
  const safer =
    formatChance(lowest) === formatChance(risk)
      ? ""
      : ` Another cell risks only ${formatChance(lowest)}, but this one should tell you more.`;
  return `${why}, so this is a guess. Try ${formatPosition(position)}: ${chance}.${safer}`;
}

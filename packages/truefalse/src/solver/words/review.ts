import { formatChance, formatPosition, type Position } from "@digfield/grid";
import { capital, counted } from "@digfield/grid/internal";
import type { Field } from "../../field.ts";
import type { Judgement, MoveReview } from "../advice/judge.ts";
import type { Terms } from "./terms.ts";

/** A judged move in a player's words. */
export function moveText(
  { kind, position, verdict, risk, exact, safeCell }: Judgement,
  { danger, mark }: Terms,
): string {
  const subject =
    kind === "chord" ? `The chord on ${formatPosition(position)}` : capital(formatPosition(position));
  const chance = `${exact ? "a" : "an estimated"} risk of ${formatChance(risk)}`;
  const instead = safeCell ? ` ${capital(formatPosition(safeCell))} was proven safe.` : "";
  if (verdict === "mark") {
    const known = risk === 0 ? "was proven safe" : risk === 1 ? `was a proven ${danger}` : `had ${chance}`;
    return `The ${mark} on ${formatPosition(position)} changed. That cell ${known}.`;
  }
  if (verdict === "safe") return `${subject} was proven safe.`;
  if (verdict === "false-flag")
    return `${subject} ${kind === "chord" ? "was sure to hit a" : "was a proven"} ${danger}.${instead}`;
  return `${subject} was a guess, at ${chance}.${instead || (exact ? " No cell could be proven safe." : " No safe cell turned up.")}`;
}

/** A first reveal that the rules protect. */
export function firstRevealText(position: Position): string {
  return `${capital(formatPosition(position))} was the first reveal, which is always safe.`;
}

/** How a game went, and whether a loss was bad luck. */
export function summaryText(status: Field["status"], moves: MoveReview[]): string {
  const last = moves.at(-1);
  if (status === "lost" && last)
    return `${last.better === null ? "Bad luck." : "That was avoidable."} ${last.text}`;
  const [forced, needless] = ["forced-guess", "needless-guess"].map(
    (kind) => moves.filter(({ verdict }) => verdict === kind).length,
  );
  const guesses =
    forced + needless === 0
      ? "no guesses"
      : `${counted(forced, "forced guess", "forced guesses")}, and ${needless} while a safe cell was there`;
  return `${status === "won" ? "Won" : "Still playing"} after ${counted(moves.length, "move")}, with ${guesses}.`;
}

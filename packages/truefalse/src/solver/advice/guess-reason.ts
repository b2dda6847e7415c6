import { formatChance } from "@digfield/grid";
import { TOLERANCE } from "../model/odds.ts";

/**
 * Why a hint guesses its cell.
 * @category Solver
 */
export interface GuessReason {
  /**
   * `safest`: no cell has a lower risk, in whole percent. Otherwise it says why the extra risk is worth taking.
   * `unavoidable`: all of this cell's risk must be taken sooner or later. `partly-unavoidable`: much of it may have to
   * be. `informative`: its clue is likely to reveal more.
   */
  type: "safest" | "unavoidable" | "partly-unavoidable" | "informative";
  /** The part of the cell's risk that must be taken sooner or later, as a probability. */
  unavoidable: number;
  /** The lowest risk of any hidden cell. */
  lowest: number;
}

/** Classifies a guess with this risk. */
export function guessReason(risk: number, unavoidable: number, lowest: number): GuessReason {
  const typed = (type: GuessReason["type"]): GuessReason => ({ type, unavoidable, lowest });
  if (formatChance(lowest) === formatChance(risk)) return typed("safest");
  if (unavoidable > risk - TOLERANCE) return typed("unavoidable");
  return typed(2 * unavoidable > risk - lowest ? "partly-unavoidable" : "informative");
}

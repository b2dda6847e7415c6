import type { Position } from "@digfield/grid";
import type { YardAccuracy } from "../model/accuracy.ts";
import { type Cell, type Constraints, UNDUG } from "../model/constraints.ts";
import { type Odds, ROUNDING } from "../model/odds.ts";
import { bestDig, firstGreatest } from "./best-dig.ts";
import { leastHintedShare, scoresOf } from "./score.ts";

/**
 * One dig, judged by what the player could see before it.
 * @category Solver
 */
export interface DigReview extends YardAccuracy {
  /** The cell that was dug. */
  position: Position;
  /** Whether it held a bone. */
  found: boolean;
  /** Its chance of a bone at the time. */
  chance: number;
  /** A cell with the best chance at the time. It is the dug cell if none was better, beyond an estimate's error. */
  best: Position;
  /** The chance of a bone at `best`. */
  bestChance: number;
  /**
   * A likelier dig, or `null` if this one was as good as any, as far as an estimate's error can tell. A less likely dig
   * is as good if it did as much for the search as a hint's, or only left a certain bone for later.
   */
  better: {
    /** The cell, which is `best`. */
    position: Position;
    /** Its chance of a bone at the time. */
    chance: number;
  } | null;
  /** The verdict in a player's words, with rows and columns counted from 1. */
  text: string;
}

/** How a dig stood among the other cells. */
export interface Verdict {
  chance: number;
  /** A cell with the best chance. It is the dug cell if none was better, beyond an estimate's error. */
  best: Cell;
  bestChance: number;
  /** Whether the dig was as good as any, though it may not have been the likeliest. */
  isSound: boolean;
}

/** Judges a dig by the odds before it. */
export function judge(constraints: Constraints, odds: Odds, cell: Cell): Verdict {
  const { layouts, chances, error } = odds;
  const chance = constraints.cells[cell] === UNDUG ? chances[cell] : 0;
  // An estimate is not close enough for its ties to be worth breaking.
  const top = layouts === null ? firstGreatest(constraints, chances) : bestDig(constraints, chances);
  if (isAsGood(chance, chances[top], error)) return { chance, best: cell, bestChance: chance, isSound: true };
  return {
    chance,
    best: top,
    bestChance: chances[top],
    isSound: chance > 0 && hasTopScore(constraints, odds, cell),
  };
}

/** Whether a hint might have chosen a cell, now or once the certain bones were dug. */
function hasTopScore(constraints: Constraints, odds: Odds, cell: Cell): boolean {
  const { layouts, chances, error } = odds;
  const scores = layouts === null ? chances : scoresOf(constraints, odds);
  // Unless sinking is announced, digging a certain bone tells nothing, so it costs nothing to leave it for later.
  const canWait = !constraints.announce && scores === chances;
  const most = scores[firstGreatest(constraints, scores, canWait ? 1 : undefined)];
  // Only a count tells what a dig does for the search, and a hint may have had one where the review has not.
  const mayBeHinted = layouts === null && constraints.touching && most < 1;
  return isAsGood(scores[cell], mayBeHinted ? leastHintedShare(constraints) * most : most, error);
}

/** Whether a chance is the best, but for rounding or an estimate's error. A certainty is never a rounding. */
function isAsGood(chance: number, best: number, error: number | undefined): boolean {
  if (error !== undefined) return best - chance <= (chance > 0 ? 2 * error : 0);
  return best === 1 ? chance === 1 : chance >= best * (1 - ROUNDING);
}

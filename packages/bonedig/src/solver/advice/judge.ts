import type { Position } from "@digfield/grid";
import type { YardAccuracy } from "../model/accuracy.ts";
import { type CellIndex, type Constraints, UNDUG } from "../model/constraints.ts";
import { type Odds, ROUNDING } from "../model/odds.ts";
import { bestDig, firstGreatest } from "./best-dig.ts";
import { leastHintedShare, scoresOf } from "./score.ts";

/**
 * The review of one dig, based on what the player could see before it.
 * @category Solver
 */
export interface DigReview extends YardAccuracy {
  /** The cell that was dug. */
  position: Position;
  /** Whether it held a bone. */
  found: boolean;
  /** The probability that it held a bone, before the dig. */
  chance: number;
  /**
   * A cell with the highest probability. It is the dug cell if no other was better by more than an estimate's error.
   */
  best: Position;
  /** The probability of a bone at `best`. */
  bestChance: number;
  /**
   * A better dig, or `null` if this one was as good as any, within an estimate's error. A less likely dig also counts
   * as good if it narrowed the search as much as the hint would have, or only left a certain bone for later.
   */
  better: {
    /** The cell, which is `best`. */
    position: Position;
    /** The probability that it held a bone, before the dig. */
    chance: number;
  } | null;
  /** The verdict as text for the player, with rows and columns counted from 1. */
  text: string;
}

/** The review of one dig, before it has its text. */
export type JudgedDig = Omit<DigReview, "text">;

/** How a dig compared with the other cells. */
export interface DigVerdict {
  chance: number;
  /** A cell with the best chance. It is the dug cell if none was better, beyond an estimate's error. */
  best: CellIndex;
  bestChance: number;
  /** Whether the dig was as good as any, though it may not have been the likeliest. */
  isSound: boolean;
}

/** Judges a dig by the odds before it. */
export function judge(constraints: Constraints, odds: Odds, cell: CellIndex): DigVerdict {
  const { layouts, chances, error } = odds;
  const chance = constraints.cells[cell] === UNDUG ? chances[cell] : 0;
  // An estimate is too imprecise for tie-breaking to mean anything.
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
function hasTopScore(constraints: Constraints, odds: Odds, cell: CellIndex): boolean {
  const { layouts, chances, error } = odds;
  const scores = layouts === null ? chances : scoresOf(constraints, odds);
  // Unless sinking is announced, digging a certain bone reveals nothing, so leaving it for later costs nothing.
  const canWait = !constraints.announce && scores === chances;
  const most = scores[firstGreatest(constraints, scores, canWait ? 1 : undefined)];
  // Scores need an exact count, and the hint may have had one where the review has only an estimate.
  const mayBeHinted = layouts === null && constraints.touching && most < 1;
  return isAsGood(scores[cell], mayBeHinted ? leastHintedShare(constraints) * most : most, error);
}

/** Whether a chance equals the best, within rounding or an estimate's error. Only 1 is as good as a certainty. */
function isAsGood(chance: number, best: number, error: number | undefined): boolean {
  if (error !== undefined) return best - chance <= (chance > 0 ? 2 * error : 0);
  return best === 1 ? chance === 1 : chance >= best * (1 - ROUNDING);
}

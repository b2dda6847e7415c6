import { formatChance } from "@digfield/grid";
import { MAX_QUOTED_ERROR } from "../model/accuracy.ts";
import { isProven } from "../model/odds.ts";
import type { JudgedDig } from "./judge.ts";

/**
 * The figures that a review's summary gives.
 * @category Solver
 */
export interface DigTally {
  /** The digs that found a bone. */
  found: number;
  /** The digs whose odds were too rough to judge. The next four counts leave them out. */
  unjudged: number;
  /** The digs that had the best chance. */
  best: number;
  /** The digs that had a lower chance, but no `better` dig. */
  patterned: number;
  /** The digs where no bone could be. */
  wasted: number;
  /** The digs whose chances are estimates. */
  estimated: number;
  /** The index in `moves` of the mistake that gave up the most chance, or `null` if none shows in whole percent. */
  costliest: number | null;
  /** The mean of the digs' chances, or 0 if there were no digs. */
  meanChance: number;
  /** Whether `meanChance` is exact, rather than an estimate. */
  meanIsExact: boolean;
  /**
   * What the review's `luck` amounts to. It is `slight` under half a bone, or under half of its standard deviation, and
   * `unknown` if the estimates are too rough to tell.
   */
  luck: "good" | "bad" | "slight" | "unknown";
}

const MIN_LUCK = 0.5;
const MIN_DEVIATIONS = 0.5;

/** Sums up the digs of a game that had this much luck. */
export function tallyOf(moves: JudgedDig[], luck: number): DigTally {
  const judged = moves.filter(({ rough, better, chance }) => !rough || better || chance === 1);
  const count = (test: (move: JudgedDig) => boolean): number => judged.filter(test).length;
  const total = (amount: (move: JudgedDig) => number): number =>
    moves.reduce((sum, move) => sum + amount(move), 0);
  const best = count((move) => move.chance === move.bestChance);
  const least = Math.max(MIN_LUCK, MIN_DEVIATIONS * Math.sqrt(total(({ chance }) => chance * (1 - chance))));
  const doubt = total(({ chance, error = 0 }) => (isProven(chance) ? 0 : error));
  const isUnknown = doubt > MAX_QUOTED_ERROR * moves.length || doubt > Math.max(least, Math.abs(luck));
  const direction = luck > 0 ? "good" : "bad";
  return {
    found: total(({ found }) => Number(found)),
    unjudged: moves.length - judged.length,
    best,
    patterned: count((move) => !move.better) - best,
    wasted: count((move) => move.chance === 0),
    estimated: count((move) => !move.exact),
    costliest: costliestOf(moves),
    meanChance: total(({ chance }) => chance) / Math.max(moves.length, 1),
    meanIsExact: doubt === 0,
    luck: isUnknown ? "unknown" : Math.abs(luck) < least ? "slight" : direction,
  };
}

function costliestOf(moves: JudgedDig[]): number | null {
  const blamed = moves.filter(
    ({ better, rough, chance, bestChance }) =>
      better && (!rough || (isProven(chance) && isProven(bestChance))),
  );
  if (blamed.length === 0) return null;
  const cost = ({ chance, bestChance }: JudgedDig): number => bestChance - chance;
  const worst = blamed.reduce((most, move) => (cost(move) > cost(most) ? move : most));
  return formatChance(worst.chance) === formatChance(worst.bestChance) ? null : moves.indexOf(worst);
}

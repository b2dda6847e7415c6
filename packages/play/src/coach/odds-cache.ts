import { checkList, isRecord } from "@digfield/common";
import type { Match } from "../match.ts";
import { checkOdds, type Odds } from "../tile.ts";

/** The odds of each position that has been drawn with them, so that a redraw does not run the solver again. */
const CACHE = new WeakMap<Match, Odds[]>();

export function hasCachedOdds(match: Match): boolean {
  return CACHE.has(match);
}

/** Returns a match's odds and caches them. They are the app's `answer` if it supplied one, and else the solver's. */
export function cachedOdds(match: Match, answer?: Odds[]): Odds[] {
  if (answer !== undefined && answer !== CACHE.get(match)) {
    checkList("The odds", answer, "a layer of what match.odds() returns", isRecord);
    const { cells } = match.view();
    for (const odds of answer) checkOdds(odds, cells.length, cells[0].length);
  }
  const layers = answer ?? CACHE.get(match) ?? match.odds();
  CACHE.set(match, layers);
  return layers;
}

import { checkList, isRecord } from "@digfield/common";
import type { EngineGame } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import { checkOdds, type Odds } from "../tile.ts";

/** The odds of each position that has been drawn with them, so that a redraw does not run the solver again. */
const CACHE = new WeakMap<EngineGame, Odds[]>();

export function hasCachedOdds(match: Match): boolean {
  return CACHE.has(stateOf(match).board);
}

/** Returns a match's odds and caches them. They are the app's `answer` if it supplied one, and else the solver's. */
export function cachedOdds(match: Match, answer?: Odds[]): Odds[] {
  const { board } = stateOf(match);
  if (answer !== undefined && answer !== CACHE.get(board)) {
    checkList("The odds", answer, "a layer of what match.odds() returns", isRecord);
    const { cells } = match.view();
    for (const odds of answer) checkOdds(odds, cells.length, cells[0].length);
  }
  const layers = answer ?? CACHE.get(board) ?? match.odds();
  CACHE.set(board, layers);
  return layers;
}

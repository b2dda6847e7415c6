import type { Position } from "@digfield/grid";
import { isRecord, mustBe, POSITION_STEPS, withShare } from "@digfield/grid/internal";
import { YARD_SIZE } from "../../options.ts";
import type { Yard } from "../../yard.ts";
import { type Cell, cellAt, positionOf, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { oddsOf } from "../odds/odds.ts";
import { digText, summaryText } from "../words/review.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { bestDig } from "./best-dig.ts";
import { Replay } from "./replay.ts";

/** A review of a big yard starts with this many steps, and earns as many again, in equal parts, over its moves. */
const REVIEW_STEPS = 2 * POSITION_STEPS;

/**
 * One dig, judged by what the player could see before it.
 * @category Solver
 */
export interface DigReview {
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
  /** Whether the two chances are exact, and not estimates. */
  exact: boolean;
  /** The verdict in a player's words, with rows and columns counted from 1. */
  text: string;
}

/**
 * A game, judged dig by dig, as plain JSON.
 * @category Solver
 */
export interface YardReview {
  /** Each dig, oldest first. */
  moves: DigReview[];
  /** How the game went, in a few sentences. */
  summary: string;
}

/**
 * Sets each dig's chance beside the best chance there was. The game need not be over: only what the player had
 * seen is used. Up to 10 by 10 the chances are those that {@link analyze} gives. On a bigger yard all the digs share
 * one bound on work, so a long game gets rougher estimates. Throws `invalid-option` for a value that is not a yard.
 *
 * @example
 * ```ts
 * import { Yard } from "@digfield/bonedig";
 * import { review } from "@digfield/bonedig/solver";
 *
 * const { game } = Yard.create({ seed: "rex" }).dig({ row: 0, column: 0 });
 * for (const move of review(game).moves) console.log(move.text);
 * ```
 * @category Solver
 */
export function review(game: Yard): YardReview {
  // Not `instanceof`: a program may hold yards from both the ES module and the CommonJS build.
  if (!isRecord(game) || typeof game.view !== "function" || typeof game.moves !== "function") {
    throw mustBe("A game", "a Yard", game);
  }
  const end = game.view();
  const digs = game.moves();
  const replay = new Replay(end, digs);
  const words = vocabularyOf(replay.site);
  const oddsAt = end.size <= YARD_SIZE ? oddsAsHinted : oddsOnOneBudget(digs.length);
  const moves = digs.map((position): DigReview => {
    const { site } = replay;
    const odds = oddsAt(site);
    const chanceAt = (cell: Cell): number => (site.cells[cell] === UNDUG ? odds.chances[cell] : 0);
    const cell = cellAt(site, position);
    const top = bestDig(site, odds.chances);
    const best = isAsGood(chanceAt(cell), chanceAt(top), odds.error) ? cell : top;
    const move = {
      position,
      found: end.cells[position.row][position.column] === "bone",
      chance: chanceAt(cell),
      best: positionOf(site, best),
      bestChance: chanceAt(best),
      exact: odds.layouts !== null,
    };
    replay.dig(position);
    return { ...move, text: digText(move, words) };
  });
  return { moves, summary: summaryText(moves, game.status === "won", words) };
}

function oddsAsHinted(site: Site): SiteOdds {
  return oddsOf(site, { steps: POSITION_STEPS });
}

/** Gives the odds before each of so many digs, in turn, within one bound on work for them all. */
function oddsOnOneBudget(digs: number): (site: Site) => SiteOdds {
  const budget = { steps: REVIEW_STEPS };
  let odds: SiteOdds | undefined;
  return (site) => {
    budget.steps += REVIEW_STEPS / digs;
    // Until a debt is paid the last odds stand in. What they proved stays true, but the rest may be far off.
    odds =
      odds && budget.steps <= 0
        ? { ...odds, layouts: null, error: 1 }
        : withShare(budget, Math.min(budget.steps, POSITION_STEPS), (share) => oddsOf(site, share));
    return odds;
  };
}

/** Whether a chance is the best, but for rounding or an estimate's error. A certainty is never a rounding. */
function isAsGood(chance: number, best: number, error: number | undefined): boolean {
  if (error !== undefined) return chance > 0 && best - chance <= 2 * error;
  return best === 1 ? chance === 1 : chance >= best * (1 - 1e-12);
}

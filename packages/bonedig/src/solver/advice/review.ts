import type { Position } from "@digfield/grid";
import { isRecord, mustBe, POSITION_STEPS, withShare } from "@digfield/grid/internal";
import type { Yard } from "../../yard.ts";
import { BONE, cellAt, positionOf, type Site, siteOf, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { oddsOf } from "../odds/odds.ts";
import { digText, summaryText } from "../words/review.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { bestDig } from "./best-dig.ts";

/** A review starts with this many steps, and earns as many again, in equal parts, over its moves. */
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
  /** A cell with the best chance at the time. It is the dug cell if none was better. */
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
 * seen is used. All the digs share one bound on work, so a long game on a big yard gets rougher estimates than
 * {@link analyze} gives. Throws `invalid-option` for a value that is not a yard.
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
  const end = siteOf(game.view());
  const site: Site = { ...end, cells: end.cells.map(() => UNDUG) };
  const words = vocabularyOf({ announce: game.view().sunk !== undefined });
  const digs = game.moves();
  const budget = { steps: REVIEW_STEPS };
  let odds: SiteOdds | undefined;
  const moves = digs.map((position): DigReview => {
    budget.steps += REVIEW_STEPS / digs.length;
    if (!odds || budget.steps > 0) {
      odds = withShare(budget, Math.min(budget.steps, POSITION_STEPS), (share) => oddsOf(site, share));
    } else {
      // Until the debt is paid the last odds stand in. What they proved stays true.
      odds = { ...odds, layouts: null };
    }
    const { chances, layouts } = odds;
    const cell = cellAt(site, position);
    const top = bestDig(site, chances);
    const best = isAsGood(chances[cell], chances[top]) ? cell : top;
    site.cells[cell] = end.cells[cell];
    const move = {
      position,
      found: end.cells[cell] === BONE,
      chance: chances[cell],
      best: positionOf(site, best),
      bestChance: chances[best],
      exact: layouts !== null,
    };
    return { ...move, text: digText(move, words) };
  });
  return { moves, summary: summaryText(moves, game.status === "won", words) };
}

/** Whether a chance is the best, but for rounding. A certainty is never a rounding. */
function isAsGood(chance: number, best: number): boolean {
  return best === 1 ? chance === 1 : chance >= best * (1 - 1e-12);
}

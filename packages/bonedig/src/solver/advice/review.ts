import type { Position } from "@digfield/grid";
import { isRecord, mustBe } from "@digfield/grid/internal";
import { checkArguments } from "../../arguments.ts";
import type { Yard } from "../../yard.ts";
import { worthsOf } from "../hunt/worth.ts";
import { type Cell, cellAt, positionOf, type Site, UNDUG } from "../model/site.ts";
import { ROUNDING, type SiteOdds } from "../model/site-odds.ts";
import { digText, summaryText } from "../words/review.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { bestDig } from "./best-dig.ts";
import { Hindsight } from "./hindsight.ts";
import { Replay } from "./replay.ts";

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
  /**
   * A likelier dig, or `null` if this one was as good as any, as far as an estimate's error can tell. A less likely dig
   * is as good if it did as much for the search as a hint's.
   */
  better: {
    /** The cell, which is `best`. */
    position: Position;
    /** Its chance of a bone at the time. */
    chance: number;
  } | null;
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
  /**
   * The bones found, less those that the digs' chances led one to expect. Above 0 is good luck. It is an estimate if
   * any of the chances is.
   */
  luck: number;
  /** How the game went and how much of that was luck, in a few sentences. */
  summary: string;
}

/**
 * Sets each dig's chance beside the best chance there was. The game need not be over: only what the player had
 * seen is used. Up to 15 by 15 the chances are those that {@link analyze} gives. On a bigger yard all the digs share
 * one bound on work, so a long game gets estimates sooner. Throws `invalid-option` for a value that is not a yard.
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
  checkArguments("review", arguments, 1);
  // Not `instanceof`: a program may hold yards from both the ES module and the CommonJS build.
  if (!isRecord(game) || typeof game.view !== "function" || typeof game.moves !== "function") {
    throw mustBe("A game", "a Yard", game);
  }
  const end = game.view();
  const digs = game.moves();
  const replay = new Replay(end, digs);
  const words = vocabularyOf(replay.site);
  const hindsight = new Hindsight(digs.length);
  let worstError = 0;
  const moves = digs.map((position): DigReview => {
    const { site } = replay;
    const odds = hindsight.oddsAt(site);
    const chanceAt = (cell: Cell): number => (site.cells[cell] === UNDUG ? odds.chances[cell] : 0);
    const cell = cellAt(site, position);
    const top = bestDig(site, odds.chances);
    const best = isAsGood(chanceAt(cell), chanceAt(top), odds.error) ? cell : top;
    const isSound = best === cell || (chanceAt(cell) > 0 && isWorthMost(site, odds, cell));
    const move = {
      position,
      found: end.cells[position.row][position.column] === "bone",
      chance: chanceAt(cell),
      best: positionOf(site, best),
      bestChance: chanceAt(best),
      better: isSound ? null : { position: positionOf(site, best), chance: chanceAt(best) },
      exact: odds.layouts !== null,
    };
    worstError = Math.max(worstError, odds.error ?? 0);
    hindsight.learn(site, cell, move.found);
    replay.dig(position);
    return { ...move, text: digText(move, words) };
  });
  const luck = moves.reduce((sum, { found, chance }) => sum + Number(found) - chance, 0);
  const won = game.status === "won";
  return { moves, luck, summary: summaryText({ moves, won, luck, worstError }, words) };
}

/** Whether a chance is the best, but for rounding or an estimate's error. A certainty is never a rounding. */
function isAsGood(chance: number, best: number, error: number | undefined): boolean {
  if (error !== undefined) return best - chance <= (chance > 0 ? 2 * error : 0);
  return best === 1 ? chance === 1 : chance >= best * (1 - ROUNDING);
}

/** Whether a hint might have chosen a cell. */
function isWorthMost(site: Site, odds: SiteOdds, cell: Cell): boolean {
  const worths = worthsOf(site, odds);
  return isAsGood(worths[cell], worths[bestDig(site, worths)], odds.error);
}

import { isRecord, mustBe, POSITION_STEPS } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Yard } from "../../yard.ts";
import { accuracyOf, type YardAccuracy } from "../model/accuracy.ts";
import { cellAt, positionOf, type Site } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { countedOdds, oddsOf } from "../odds/odds.ts";
import { digText, summaryText } from "../words/review.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { HINTED_STEPS, isUsualGame, turnSteps, USUAL_GAME_STEPS } from "./game-bound.ts";
import { judge } from "./judge.ts";
import { Replay } from "./replay.ts";
import { SharedOdds } from "./shared-odds.ts";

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

/**
 * A game, judged dig by dig, as plain JSON.
 * @category Solver
 */
export interface YardReview {
  /** Each dig, oldest first. */
  moves: DigReview[];
  /**
   * The bones found, less the sum of the digs' chances. Its mean is 0 however one plays, and above 0 is good luck. It is
   * an estimate if any of the chances is.
   */
  luck: number;
  /** How the game went and how much of that was luck, in a few sentences. */
  summary: string;
}

/**
 * Sets each dig's chance beside the best chance there was. The game need not be over: only what the player had
 * seen is used. All the digs share one bound on work. On BoneDig's own yard and with the named fleets, the chances are
 * those that {@link analyze} gives. In a harder game the early digs get estimates sooner. Throws `invalid-option` for a value that is not a yard.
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
  const replay = new Replay(end, game.moves());
  const late = reviewLateDigs(replay, isUsualGame(end));
  const moves = [...reviewEarlyDigs(replay, replay.digs.length - late.length), ...late];
  const luck = moves.reduce((sum, { found, chance }) => sum + Number(found) - chance, 0);
  const words = vocabularyOf({ announce: end.sunk !== undefined });
  return { moves, luck, summary: summaryText({ moves, won: game.status === "won", luck }, words) };
}

/**
 * Reviews as many digs as can have just the odds that a hint had. It goes back from the last, since late positions are
 * the quickest to count. Only a usual game goes on past the first that cannot be counted.
 */
function reviewLateDigs(replay: Replay, isUsual: boolean): DigReview[] {
  const budget = { steps: isUsual ? USUAL_GAME_STEPS : HINTED_STEPS };
  const moves: DigReview[] = [];
  for (let turn = replay.digs.length - 1; turn >= 0 && budget.steps > 0; turn--) {
    const site = replay.siteBefore(turn);
    const odds = isUsual ? oddsOf(site, POSITION_STEPS, budget) : countedOdds(site, budget.steps, budget);
    if (!odds) break;
    budget.steps -= turnSteps(site);
    moves.push(digReview(replay, turn, site, odds));
  }
  return moves.reverse();
}

/** Reviews the first so many digs, on one shared budget. */
function reviewEarlyDigs(replay: Replay, count: number): DigReview[] {
  const site = replay.siteBefore(0);
  const shared = new SharedOdds(count);
  return replay.digs.slice(0, count).map((position, turn) => {
    const move = digReview(replay, turn, site, shared.canSolve ? shared.solve(site) : shared.carried());
    shared.learn(site, cellAt(site, position), move.found);
    replay.dig(site, turn);
    return move;
  });
}

function digReview(replay: Replay, turn: number, site: Site, odds: SiteOdds): DigReview {
  const { chance, best, bestChance, isSound } = judge(site, odds, cellAt(site, replay.digs[turn]));
  const move = {
    position: replay.digs[turn],
    found: replay.found(turn),
    chance,
    best: positionOf(site, best),
    bestChance,
    better: isSound ? null : { position: positionOf(site, best), chance: bestChance },
    ...accuracyOf(odds),
  };
  return { ...move, text: digText(move, vocabularyOf(site)) };
}

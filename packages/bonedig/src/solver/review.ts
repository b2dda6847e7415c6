import { isRecord, mustBe, POSITION_STEPS } from "@digfield/common";
import type { Yard } from "../yard.ts";
import { HINTED_STEPS, isUsualGame, turnSteps, USUAL_GAME_STEPS } from "./advice/game-bound.ts";
import { type DigReview, judge } from "./advice/judge.ts";
import { Replay } from "./advice/replay.ts";
import { SharedOdds } from "./advice/shared-odds.ts";
import { accuracyOf } from "./model/accuracy.ts";
import { type Constraints, cellAt, positionOf } from "./model/constraints.ts";
import type { Odds } from "./model/odds.ts";
import { countedOdds, oddsOf } from "./odds.ts";
import { digText, summaryText } from "./text/review.ts";
import { vocabularyOf } from "./text/vocabulary.ts";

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
    const constraints = replay.constraintsBefore(turn);
    const odds = isUsual
      ? oddsOf(constraints, POSITION_STEPS, budget)
      : countedOdds(constraints, budget.steps, budget);
    if (!odds) break;
    budget.steps -= turnSteps(constraints);
    moves.push(digReview(replay, turn, constraints, odds));
  }
  return moves.reverse();
}

/** Reviews the first so many digs, on one shared budget. */
function reviewEarlyDigs(replay: Replay, count: number): DigReview[] {
  const constraints = replay.constraintsBefore(0);
  const shared = new SharedOdds(count);
  return replay.digs.slice(0, count).map((position, turn) => {
    const move = digReview(
      replay,
      turn,
      constraints,
      shared.canSolve ? shared.solve(constraints) : shared.carried(),
    );
    shared.record(constraints, cellAt(constraints, position), move.found);
    replay.dig(constraints, turn);
    return move;
  });
}

function digReview(replay: Replay, turn: number, constraints: Constraints, odds: Odds): DigReview {
  const { chance, best, bestChance, isSound } = judge(
    constraints,
    odds,
    cellAt(constraints, replay.digs[turn]),
  );
  const move = {
    position: replay.digs[turn],
    found: replay.found(turn),
    chance,
    best: positionOf(constraints, best),
    bestChance,
    better: isSound ? null : { position: positionOf(constraints, best), chance: bestChance },
    ...accuracyOf(odds),
  };
  return { ...move, text: digText(move, vocabularyOf(constraints)) };
}
